"""Plays the game in a window, or in the terminal where there is no display."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.app import App
from core.storage.save import CANNOT_SAVE
from firmware.errors import UserError
from sim import arguments
from sim.host.keys import SETS
from sim.host.launch import Preferences, launch
from sim.host.machine import AppMachine
from sim.host.recording_machine import RecordingMachine
from sim.host.store import DesktopStore
from sim.output import check_writable
from sim.replays import TAPE_SIZE

_WAITING = "Another stored game waits: finish this one, or open a second simulator"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_mode(parser)
    arguments.add_seed(parser)
    arguments.add_terminal(parser)
    parser.add_argument(
        "--keys",
        metavar="NAME|FILE",
        help=f"{', '.join(SETS)}, or a TOML file of keys (default: your keys.toml, or else arrows)",
    )
    parser.add_argument("--full-screen", action="store_true", help="start in full screen")
    parser.add_argument(
        "--panel-only", action="store_true", help="fill the window with the panel, without the case"
    )
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help="on quitting, write the last game as a replay, and any earlier ones beside it",
    )


def run(args: Namespace) -> None:
    store = DesktopStore()
    preferences = Preferences(args.keys, args.full_screen, args.panel_only)
    with store.claim() as waiting:
        app = App(store, seed=args.seed, tape_size=TAPE_SIZE, all_wired=True)
        if args.mode:
            app.open(args.mode)
        notice = _WAITING if waiting else ""
        if args.record:
            check_writable(args.record)
            machine = RecordingMachine(app)
            launch(machine, args.terminal, lambda: machine.write(args.record), preferences, notice)
        else:
            launch(AppMachine(app), args.terminal, preferences=preferences, notice=notice)
    if CANNOT_SAVE in app.save.notices:  # it came too late for the screen
        raise UserError(f"nothing could be saved: {store.folder} is full or read-only")
