"""The options that `demo` and `replay` share, for exporting a game as a GIF or as JSON."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.storage.replay import Replay
from sim.arguments import whole_number
from sim.replays import frames_of


def add_exports(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print only the result, as JSON")
    parser.add_argument("--gif", type=Path, metavar="OUT", help="write the game as an animated GIF")
    parser.add_argument(
        "--scale",
        type=whole_number(1, 16),
        default=4,
        metavar="N",
        help="the width of a pixel in the GIF (default: %(default)s)",
    )


def export_gif(args: Namespace, replay: Replay) -> None:
    from sim.export.gif import write_gif

    write_gif(args.gif, frames_of(replay), args.scale)
    print(f"Wrote {args.gif}", file=sys.stderr)
