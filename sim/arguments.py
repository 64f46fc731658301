"""Kinds of argument that several commands take."""

import argparse
from collections.abc import Callable

from core.chance import MAX_SEED
from core.games.catalog import MODES


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = None
        if number is None or not least <= number <= most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least} to {most}"
            )
        return number

    return convert


seed = whole_number(0, MAX_SEED)


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=seed, metavar="N", help="deal the same pieces each time (default: random)"
    )


def add_terminal(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--terminal", action="store_true", help="use the terminal, even where there is a display"
    )


def add_mode(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    names = [mode.name for mode in MODES]
    parser.add_argument(
        "--mode",
        type=str.lower,
        choices=names,
        default=default,
        metavar="MODE",
        help=f"{', '.join(names)} (default: {default or 'start at the title'})",
    )
