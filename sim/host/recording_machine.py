"""The core, with every game that is played on it kept for writing out."""

import sys
from contextlib import suppress
from pathlib import Path

from core.app import App
from core.storage.replay import Recorder, Replay
from firmware.errors import UserError
from sim.host.machine import AppMachine
from sim.output import claim_numbered
from sim.replays import MAX_FRAMES, write_replay


class RecordingMachine(AppMachine):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._recorder: Recorder | None = None
        self._games: list[Replay | None] = []  # None for one that was not recorded whole

    def step(self, held: int) -> None:
        super().step(held)
        recorder = self.app.recorder
        if recorder is not self._recorder:
            is_continued = recorder is not None and recorder.frames > 0
            if not is_continued:
                self._keep()
            self._recorder = recorder

    def write(self, path: Path) -> None:
        """The last game goes to `path`, and any before it to unused names beside that."""
        self._keep()
        *earlier, last = self._games or [None]
        for replay in filter(None, earlier):
            _write(claim_numbered(path), replay)
        if last is None:
            cause = "the game was not recorded whole" if self._games else "no game was played"
            raise UserError(f"{cause}, so {path} was not written")
        _write(path, last)

    def _keep(self) -> None:
        recorder = self._recorder
        if recorder is None or not recorder.frames:
            return
        if recorder.overflowed or recorder.frames > MAX_FRAMES:
            self._games.append(None)
        else:
            replay = recorder.replay()
            replay.tape = bytes(replay.tape)  # the next game is lent the same tape
            self._games.append(replay)


def _write(path: Path, replay: Replay) -> None:
    write_replay(path, replay)
    with suppress(OSError):  # the terminal may have hung up, and more games may be waiting
        print(f"Wrote {path}", file=sys.stderr)
