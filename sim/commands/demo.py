"""Has the bot play a game, with no display, and prints the result."""

import json
import secrets
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.chance import MAX_SEED
from core.games import catalog as modes
from firmware.errors import UserError
from sim import arguments
from sim.commands.export_options import add_exports, export_gif
from sim.output import check_distinct, check_writable
from sim.replays import MAX_FRAMES, MAX_MEGABYTES, record_demo, write_replay

ENDLESS_MINUTES = 5
ENDLESS_FRAMES = ENDLESS_MINUTES * 60 * 60


def add_arguments(parser: ArgumentParser) -> None:
    endless = " and ".join(mode.name for mode in modes.MODES if mode.endless)
    arguments.add_mode(parser, modes.MODES[0].name)
    arguments.add_seed(parser)
    parser.add_argument(
        "--frames",
        type=arguments.whole_number(1, MAX_FRAMES),
        metavar="N",
        help=f"stop after this many, at 60 a second (default: {ENDLESS_FRAMES}, which is "
        f"{ENDLESS_MINUTES} minutes, for {endless}; other modes play to their end)",
    )
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game as a replay")
    add_exports(parser)


def run(args: Namespace) -> None:
    check_distinct(args.record, args.gif)
    for path in filter(None, (args.record, args.gif)):
        check_writable(path)
    mode = modes.find(args.mode)
    seed = secrets.randbelow(MAX_SEED + 1) if args.seed is None else args.seed
    frames = args.frames or (ENDLESS_FRAMES if mode.endless else MAX_FRAMES)
    recording, result = record_demo(mode, seed, frames)
    if recording.is_full and (args.record or args.gif):
        raise UserError(f"this game would be over {MAX_MEGABYTES} MB; ask for fewer --frames")
    if args.record:
        write_replay(args.record, recording.replay())
        print(f"Wrote {args.record}", file=sys.stderr)
    if args.gif:
        export_gif(args, recording.replay())
    if args.json:
        print(json.dumps(result))
    else:
        for name, value in result.items():
            print(f"{name}: {value if isinstance(value, str) else json.dumps(value)}")
