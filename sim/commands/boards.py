"""Lists the board profiles, or checks one and shows its wiring."""

from argparse import ArgumentParser, Namespace

from firmware.install import boards


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="?", metavar="NAME|FILE", help="check this one, and show its pins"
    )


def run(args: Namespace) -> None:
    if args.board is None:
        width = max(map(len, boards.names()))
        for name in boards.names():
            print(f"{name:{width}}  {boards.description(name)}: {_summary(name)}")
        return
    print(_summary(args.board))
    for key, pin in boards.pins(boards.load(args.board)).items():
        print(f"{key:14} GP{pin}")


def _summary(name_or_file: str) -> str:
    profile = boards.load(name_or_file)
    panel = f"{profile['controller']} on {profile['bus']}{profile['unit']}".upper()
    mounting = ", upside down" if profile["upside_down"] else ""
    buttons = sum(pin is not None for pin in profile["buttons"])
    return f"{panel} at {profile['frequency'] // 1000} kHz{mounting}, {buttons} buttons"
