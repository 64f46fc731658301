"""Times each desktop command, from the start of its process, in a scratch folder."""

import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory
from time import perf_counter

from core.games import catalog as modes
from firmware.build.files import SOURCE_ROOT
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON
from sim.replays import record_demo, write_replay
from sim.tools.bench.case import FULL, BenchError, Case, Figures
from sim.tools.bench.saves import saves_for
from sim.tools.save_files import save_files

SIZES = ("small", "large")

_MINUTE = 60 * 60  # in frames
_HOUR = 60 * _MINUTE
_REPLAY = "game.qreplay"
_PATIENCE_SECONDS = 600
_TERMINAL_ANSWERS = {b"\x1b[c": b"\x1b[?62c", b"\x1b[6n": b"\x1b[1;1R"}
_PICTURE = re.compile("[\u2580-\u2588\u2801-\u28ff]")  # blocks or Braille

# Given the folder and a seed, makes a command's input, and gives further arguments for it.
Preparation = Callable[[Path, int], AbstractContextManager[list[str]]]


@contextmanager
def _nothing(folder: Path, seed: int) -> Iterator[list[str]]:
    yield []


@contextmanager
def _seeded(folder: Path, seed: int) -> Iterator[list[str]]:
    yield ["--seed", str(seed)]


@contextmanager
def _replay(frames: int, folder: Path, seed: int) -> Iterator[list[str]]:
    """The bot can lose an endless game, so this takes the first seed on which it lasts."""
    for attempt in range(20):
        recording, _ = record_demo(modes.find("classic"), seed ^ attempt, frames)
        if recording.frames == frames:
            write_replay(folder / _REPLAY, recording.replay())
            yield [_REPLAY]
            return
    raise BenchError("the bot did not last long enough to make the replay")


@contextmanager
def _board(installed: bool, saved: str, folder: Path, seed: int) -> Iterator[list[str]]:
    """An emulated board, perhaps with a stored game of this mode."""
    from sim.emulator.handheld import Handheld

    files = save_files(saves_for(Case("", "", saved, well=FULL, seed=seed))) if saved else {}
    with Handheld(files=files, installed=installed) as board, board.serving() as port:
        yield ["--port", port]


@dataclass(frozen=True)
class Job:
    input: str
    arguments: str
    prepare: Preparation = _nothing
    runtime: str = ""  # whose image it needs
    terminal: tuple[int, int] | None = None  # lines and columns; timed to its first picture
    limit: float | None = None  # its target, in seconds


COMMANDS = {
    "play": (
        Job("to the title, in an 80x24 terminal", "play --terminal", terminal=(24, 80)),
        Job("in a 256x65 terminal", "play --terminal", terminal=(65, 256)),
    ),
    "emulate": (
        Job("a screenshot, MicroPython", "emulate --screenshot a.png", runtime=MICROPYTHON),
        Job("CircuitPython", "emulate --screenshot a.png --runtime circuitpython",
            runtime=CIRCUITPYTHON),
    ),
    "replay": (
        Job("a minute's game to JSON", "replay --json", partial(_replay, _MINUTE)),
        Job("an hour's", "replay --json", partial(_replay, _HOUR), limit=5),
    ),
    "gif": (
        Job("`replay --gif` of 10 seconds", "replay --gif a.gif", partial(_replay, _MINUTE // 6)),
        Job("of 2 minutes", "replay --gif a.gif", partial(_replay, 2 * _MINUTE)),
    ),
    "demo": (
        Job("a Sprint", "demo --json --mode sprint", _seeded),
        Job("a Marathon", "demo --json --mode marathon", _seeded),
    ),
    "match": (
        Job("1 game of Sackson", "match sackson --players hard,hard --games 1", _seeded),
        Job("50, hard against hard", "match sackson --players hard,hard --games 50", _seeded,
            limit=30),
    ),
    "build": (
        Job("MicroPython", "build --out board"),
        Job("CircuitPython", "build --out board --runtime circuitpython"),
    ),
    "flash": (
        Job("an emulated board, up to date", "flash", partial(_board, True, ""), MICROPYTHON),
        Job("one with no game", "flash", partial(_board, False, ""), MICROPYTHON),
    ),
    "pull": (
        Job("a stored Classic game", "pull", partial(_board, True, "classic"), MICROPYTHON),
        Job("four-player Sackson", "pull", partial(_board, True, "sackson"), MICROPYTHON),
    ),
    "boards": (
        Job("the list", "boards"),
        Job("a wiring picture", "boards pico --picture a.png"),
    ),
    "factory-image": (
        Job("for the Pico", "factory-image --out a.uf2", runtime=MICROPYTHON),
        Job("for the MacroPad", "factory-image --out a.uf2 --board macropad", runtime=MICROPYTHON),
    ),
}  # fmt: skip


def job_for(case: Case) -> Job:
    return COMMANDS[case.scenario][SIZES.index(case.mode)]


def measure(case: Case) -> Figures:
    job = job_for(case)
    with TemporaryDirectory() as folder, job.prepare(Path(folder), case.seed) as more:
        command = [sys.executable, "-m", "sim", *job.arguments.split(), *more]
        environment = os.environ | {"PYTHONPATH": str(SOURCE_ROOT)}
        if job.terminal:
            return _time_to_picture(command, folder, environment, job.terminal)
        start = perf_counter()
        done = subprocess.run(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True
        )
        seconds = perf_counter() - start
    if done.returncode:
        raise BenchError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return {"seconds": seconds}


def _time_to_picture(
    command: list[str], folder: str, environment: dict[str, str], size: tuple[int, int]
) -> Figures:
    """The scratch folder is its home, which keeps it from the user's saves."""
    if sys.platform == "win32":  # there are no pseudo-terminals
        return {}
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(ours, size)
    own = {"HOME": folder, "XDG_DATA_HOME": folder, "TERM": "xterm", "PYTHONUTF8": "1"}
    start = perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=environment | own, stdin=theirs, stdout=theirs, stderr=theirs
    )
    try:
        _wait_for_picture(ours, process)
        return {"seconds": perf_counter() - start}
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def _wait_for_picture(terminal: int, process: "subprocess.Popen[bytes]") -> None:
    end = perf_counter() + _PATIENCE_SECONDS
    while process.poll() is None and perf_counter() < end:
        if select([terminal], [], [], 0.1)[0]:
            output = os.read(terminal, 1 << 16)
            if _PICTURE.search(output.decode(errors="ignore")):
                return
            for question, answer in _TERMINAL_ANSWERS.items():
                os.write(terminal, answer * output.count(question))
    raise BenchError("no picture came up in the terminal")
