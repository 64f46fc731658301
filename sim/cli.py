"""The `quadromino` command: chooses a subcommand, and turns what goes wrong into one line."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from firmware.errors import UserError

PROGRAM = "quadromino"

# Each is a module of sim.commands, imported only when chosen. The first is the default.
COMMANDS = {
    "play": "play in a window or in the terminal",
    "emulate": "play the built firmware on an emulated Pico",
    "replay": "watch or export a recorded game",
    "demo": "have the bot play a game",
    "match": "play the table games' bots against each other",
    "build": "write the files that go on a board",
    "flash": "put the game on a board",
    "check": "have a board test itself, and print a report",
    "pull": "copy the replay and the saves from a board",
    "restore": "put a backup of the saves on a board",
    "boards": "list the board profiles",
    "factory-image": "make one UF2 of MicroPython and the game",
    "bench": "measure speed and memory",
}

FAILED = 1
MISUSED = 2
INTERRUPTED = 130  # 128 + SIGINT, as shells report it
PIPE_CLOSED = 141  # 128 + SIGPIPE


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, _one_line(f"{self.prog}: {message} (see {self.prog} --help)") + "\n")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> NoReturn:
        from importlib.metadata import version  # takes longer than all else here

        print(PROGRAM, version(PROGRAM))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit code."""
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        args.run(args)
        sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except UserError as error:
        return _complain(str(error), FAILED)
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        return _complain(_describe(error), FAILED)
    except KeyboardInterrupt:
        return _complain("interrupted", INTERRUPTED)
    return 0


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The chosen command's arguments, with its function as `run`."""
    words = list(argv)
    if not words or words[0].startswith("-") and words[0] not in ("-h", "--help", "--version"):
        words.insert(0, next(iter(COMMANDS)))
    if words[0] not in COMMANDS:
        _overview().parse_args(words[:1])  # shows the help, the version or the mistake, and exits
    command = import_module("sim.commands." + words[0].replace("-", "_"))
    parser = _Parser(prog=f"{PROGRAM} {words[0]}", description=command.__doc__)
    parser.set_defaults(run=command.run)
    command.add_arguments(parser)
    return parser.parse_args(words[1:])


def _overview() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="A falling-block handheld for the Raspberry Pi Pico, and its simulator.",
        epilog=f"With no command, it plays. `{PROGRAM} COMMAND --help` gives a command's options.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _describe(error: OSError) -> str:
    cause = error.strerror or str(error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def _one_line(text: str) -> str:
    """Spells out control characters, which a file's name may hold."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def _complain(cause: str, code: int) -> int:
    print(_one_line(f"{PROGRAM}: {cause}"), file=sys.stderr)
    return code
