"""Lists the board profiles, or checks one and shows its wiring."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from firmware.errors import UserError
from firmware.install import boards
from sim.export.wiring import write_wiring
from sim.output import check_distinct


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="?", metavar="NAME|FILE", help="check this one, and show its pins"
    )
    parser.add_argument("--picture", type=Path, metavar="PNG", help="draw its wiring to this file")


def run(args: Namespace) -> None:
    if args.board is None:
        if args.picture:
            raise UserError("name the board to draw, as in: boards pico --picture wiring.png")
        _list_all()
        return
    _show(args.board)
    if args.picture:
        check_distinct(Path(args.board), args.picture)
        write_wiring(args.picture, args.board)


def _list_all() -> None:
    width = max(map(len, boards.names()))
    for name in boards.names():
        print(f"{name:{width}}  {boards.description(name)}")


def _show(name_or_file: str) -> None:
    profile = boards.load(name_or_file)
    panel = f"{profile['controller'].upper()} on {profile['bus'].upper()}{profile['unit']}"
    mounting = ", upside down" if profile["upside_down"] else ""
    print(f"{panel} at {profile['frequency'] // 1000} kHz{mounting}")
    for key, pin in boards.pins(profile).items():
        print(f"{key:14} GP{pin}")
