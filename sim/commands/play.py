"""Plays the game in a window, or in the terminal where there is no display."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.app import App
from core.storage.save import CANNOT_SAVE
from firmware.errors import UserError
from sim import arguments
from sim.host.launch import launch
from sim.host.machine import AppMachine
from sim.host.recording_machine import RecordingMachine
from sim.host.store import DesktopStore
from sim.output import check_writable
from sim.replays import TAPE_SIZE


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_seed(parser)
    arguments.add_terminal(parser)
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help="on quitting, write the last game as a replay, and any earlier ones beside it",
    )


def run(args: Namespace) -> None:
    store = DesktopStore()
    app = App(store, seed=args.seed, tape_size=TAPE_SIZE)
    if args.record:
        check_writable(args.record)
        machine = RecordingMachine(app)
        launch(machine, args.terminal, afterwards=lambda: machine.write(args.record))
    else:
        launch(AppMachine(app), args.terminal)
    if CANNOT_SAVE in app.save.notices:  # it came too late for the screen
        raise UserError(f"nothing could be saved: {store.folder} is full or read-only")
