"""Makes one drag-and-drop UF2 file of MicroPython and the game, for a blank Pico."""

from argparse import ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from firmware.errors import UserError
from firmware.install import boards, images
from firmware.runtimes import MICROPYTHON
from sim.commands import board_options
from sim.output import check_distinct, replacing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the UF2 to write")
    board_options.add_board(parser)
    board_options.add_image(parser)


def run(args: Namespace) -> None:
    if not find_spec("littlefs"):
        raise UserError("littlefs-python is not installed: add it with the extra quadromino[image]")
    from firmware.install.factory import factory_image

    profile = boards.load(args.board)
    check_distinct(args.image or images.cache_path(MICROPYTHON), args.out)
    check_distinct(Path(args.board), args.out)
    with replacing(args.out) as file:
        file.write(factory_image(profile, args.image))
    print(f"Wrote {args.out}. Plug in a Pico with BOOTSEL held, and drop the file on its drive.")
    print("It replaces everything on that board, saves included.")
