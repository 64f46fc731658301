"""Shows a recorded game, with pause and speed, or exports it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.storage.replay import Replay
from sim import arguments
from sim.commands.export_options import add_exports, export_gif
from sim.output import check_distinct
from sim.replays import read_replay, result_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="from `play --record`, `demo --record` or `pull`"
    )
    arguments.add_terminal(parser)
    add_exports(parser)


def run(args: Namespace) -> None:
    check_distinct(args.file, args.gif)
    replay = read_replay(args.file)
    if args.gif:
        export_gif(args, replay)
    if args.json:
        print(json.dumps(result_of(replay)))
    if not (args.gif or args.json):
        _watch(replay, args.terminal)


def _watch(replay: Replay, terminal: bool) -> None:
    from sim.host.launch import launch
    from sim.host.replay_machine import ReplayMachine
    from sim.host.store import DesktopStore

    launch(ReplayMachine(replay, DesktopStore()), terminal)
