"""Puts the game on a board, and a runtime first if the board is in BOOTSEL mode."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from firmware.errors import UserError
from firmware.install import boards, discovery
from firmware.install.flash import flash
from sim.commands import board_options


def add_arguments(parser: ArgumentParser) -> None:
    board_options.add_board(parser, default=None)
    board_options.add_runtime(parser, default=None)
    board_options.add_image(parser)
    board_options.add_port(parser)
    parser.add_argument(
        "--drive", type=Path, metavar="DIR", help="the board's CIRCUITPY or BOOTSEL drive"
    )
    parser.add_argument(
        "--yes", action="store_true", help="do not ask about a board that may be something else"
    )


def run(args: Namespace) -> None:
    if args.port is not None and args.drive:
        raise UserError("name the board by --port or by --drive, not by both")
    profile = None if args.board is None else boards.load(args.board)
    board = discovery.choose(args.port, args.drive)
    flash(board, profile, partial(_confirm, agreed=args.yes), args.runtime, args.image)


def _confirm(doubt: str, agreed: bool) -> None:
    if agreed:
        return
    if not sys.stdin.isatty():
        raise UserError(f"{doubt}; pass --yes to put the game on it")
    with suppress(EOFError):
        if input(f"Careful: {doubt}. Put the game on it? [y/N] ").strip().lower() in ("y", "yes"):
            return
    raise UserError("the board was left as it was")
