"""Replays on the desktop: reading and writing them, and playing them with no screen."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from core.draw.canvas import Canvas
from core.draw.frame import Frame
from core.games import catalog as modes
from core.games.game import Mode
from core.play.playback import Playback
from core.play.rules import Session
from core.screens.stage import CURTAIN_FRAMES
from core.sound import Sound
from core.storage.record import RecordError
from core.storage.replay import Recorder, Replay
from firmware.errors import UserError
from sim.export.stage import Stage
from sim.output import replacing

MAX_HOURS = 10
MAX_FRAMES = MAX_HOURS * 60 * 60 * 60
MAX_MEGABYTES = 4
MAX_BYTES = MAX_MEGABYTES << 20
TAPE_SIZE = MAX_BYTES - 1024  # the rest is for the header and the options

Result = dict[str, Any]


def read_replay(path: Path) -> Replay:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_MEGABYTES} MB, too large to be a replay")
    try:
        replay = Replay.from_bytes(data)
    except RecordError as error:
        raise UserError(f"{path} {error}") from error
    if replay.frames > MAX_FRAMES:
        raise UserError(f"{path} is over {MAX_HOURS} hours, too long to be a replay")
    return replay


def write_replay(path: Path, replay: Replay) -> None:
    with replacing(path) as file:
        file.write(replay.to_bytes())


def record_demo(mode: Mode, seed: int, frames: int) -> tuple[Recorder, Result]:
    """The bot plays until the game is over, or for this many frames."""
    options = mode.demo_options()
    session = mode.session(seed, options)
    pilot = mode.pilot(session)
    recorder = Recorder(mode.name, seed, options, bytearray(TAPE_SIZE))
    for _ in _progress(frames, "Playing", is_estimate=not mode.endless):
        buttons = pilot.buttons()
        recorder.add(buttons)
        session.step(buttons)
        session.think()
        if session.over:
            break
        pilot.think()
    return recorder, _result(mode.name, seed, session)


def result_of(replay: Replay) -> Result:
    session = modes.find(replay.mode).session(replay.seed, replay.options)
    playback = Playback(replay)
    for _ in _progress(replay.frames, "Replaying"):
        session.step(playback.buttons())
        session.think()
        if session.over:
            break
    return _result(replay.mode, replay.seed, session)


def frames_of(replay: Replay) -> Iterator[bytearray]:
    """The panel's pixels for each frame, lingering on the last. It is one buffer throughout."""
    mode = modes.find(replay.mode)
    frame = Frame()
    stage = Stage(mode, mode.session(replay.seed, replay.options), Canvas(frame), Sound(), {})
    playback = Playback(replay)
    for _ in _progress(replay.frames, "Drawing", delay=0):
        stage.step(playback.buttons())
        stage.finish()
        yield frame.pixels
        if stage.session.over:
            break
    for _ in range(CURTAIN_FRAMES):
        stage.finish_drawing()
        yield frame.pixels


def _result(mode: str, seed: int, session: Session) -> Result:
    return {"mode": mode, "seed": seed} | session.result()


def _progress(
    frames: int, label: str, delay: float = 1, is_estimate: bool = False
) -> Iterable[int]:
    """Counts frames, with a bar where there is a terminal to show it."""
    total = float("inf") if is_estimate else frames
    return tqdm(range(frames), label, total, leave=False, unit=" frames", delay=delay, disable=None)
