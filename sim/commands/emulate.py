"""Plays the built firmware on an emulated Pico, on its stock runtime."""

import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.errors import UserError
from sim import arguments
from sim.commands.board_options import add_board, add_image, add_runtime
from sim.commands.build import add_plain
from sim.export.picture import to_image
from sim.host.emulated_machine import EmulatedMachine
from sim.host.launch import launch
from sim.output import check_distinct, check_writable, replacing

if TYPE_CHECKING:
    from sim.emulator.handheld import Handheld

_EXTRA_MODULES = ("rp2040py", "fatfs")
_BOOT_SECONDS = 5  # emulated: later than the title on either runtime, and sooner than its demo


def add_arguments(parser: ArgumentParser) -> None:
    add_runtime(parser)
    add_board(parser)
    add_image(parser)
    add_plain(parser)
    arguments.add_seed(parser)
    arguments.add_terminal(parser)
    parser.add_argument(
        "--screenshot",
        type=Path,
        metavar="FILE",
        help=f"open no window: write the panel as a PNG, {_BOOT_SECONDS} s after power-on",
    )


def run(args: Namespace) -> None:
    if not all(find_spec(module) for module in _EXTRA_MODULES):
        raise UserError("the emulator is not installed: add it with the extra quadromino[emulator]")
    from sim.emulator.handheld import Handheld

    if args.screenshot:
        check_distinct(args.image, args.screenshot)
        check_writable(args.screenshot)
    with Handheld(
        args.runtime, args.board, args.image, seed=args.seed, plain=args.plain
    ) as handheld:
        if args.screenshot:
            _take_screenshot(handheld, args.screenshot)
        else:
            launch(EmulatedMachine(handheld), args.terminal)


def _take_screenshot(handheld: "Handheld", path: Path) -> None:
    handheld.run(_BOOT_SECONDS)
    if not any(handheld.pixels):
        last_words = handheld.console.strip().rpartition("\n")[2] or "nothing"
        raise UserError(f"the panel is still dark after {_BOOT_SECONDS} s; console: {last_words}")
    with replacing(path) as file:
        to_image(handheld.pixels).save(file, "PNG")
    print(f"Wrote {path}", file=sys.stderr)
