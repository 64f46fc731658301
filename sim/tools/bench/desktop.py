"""What needs no board: the commands that have a target, and the bot's Sprint."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from core.games.catalog import find
from firmware.build.files import SOURCE_ROOT
from sim.replays import record_demo, write_replay
from sim.tools.bench.case import BenchError, Case, Figures

_MINUTE = 60 * 60  # in frames


class Job(NamedTuple):
    label: str
    mode: str
    limit: float  # its target, in seconds


JOBS = {
    "replay": Job("`replay --json` of an hour's game", "classic", 5),
    "match": Job("`match` of 50 games of Sackson, hard against hard", "sackson", 30),
    "bot": Job("The bot's Sprint, by the game's clock", "sprint", 30),
}


def measure(case: Case) -> Figures:
    if case.scenario == "match":
        players = ["--players", "hard,hard", "--games", "50"]
        return _time("match", case.mode, *players, "--seed", str(case.seed))
    if case.scenario == "replay":
        return _time_replay(case)
    recording, result = record_demo(find(case.mode), case.seed, 10 * _MINUTE)
    if not result["won"]:
        raise BenchError("the bot did not finish")
    return {"seconds": recording.frames / 60}


def _time_replay(case: Case) -> Figures:
    """The bot can lose an endless game, so this takes the first seed on which it lasts."""
    for attempt in range(20):
        recording, _ = record_demo(find(case.mode), case.seed ^ attempt, 60 * _MINUTE)
        if recording.frames == 60 * _MINUTE:
            with TemporaryDirectory() as folder:
                path = Path(folder, "game.qreplay")
                write_replay(path, recording.replay())
                return _time("replay", "--json", str(path))
    raise BenchError("the bot did not last long enough to make the replay")


def _time(*arguments: str) -> Figures:
    """From the start of the command's process."""
    environment = os.environ | {"PYTHONPATH": str(SOURCE_ROOT)}
    start = perf_counter()
    command = [sys.executable, "-m", "sim", *arguments]
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise BenchError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return {"seconds": perf_counter() - start}
