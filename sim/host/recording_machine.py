"""The core, with every game that is played on it kept for writing out."""

import sys
from contextlib import suppress
from pathlib import Path

from core.app import App
from core.storage.replay import Recording, Replay
from firmware.errors import UserError
from sim.host.machine import AppMachine
from sim.output import claim_numbered
from sim.replays import MAX_FRAMES, write_replay


class RecordingMachine(AppMachine):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._recording: Recording | None = None
        self._games: list[Replay | None] = []  # None for one whose recording had already ended

    def step(self, held: int) -> None:
        super().step(held)
        recording = self.app.shell.recording
        if recording is not self._recording:
            is_continued = recording is not None and recording.frames > 0
            if not is_continued:
                self._keep()
            self._recording = recording

    def write(self, path: Path) -> None:
        """The last game goes to `path`, and any before it to unused names beside that."""
        self._keep()
        *earlier, last = self._games or [None]
        for replay in filter(None, earlier):
            _write(claim_numbered(path), replay)
        if last is None:
            cause = (
                "the start of this game is no longer recorded"
                if self._games
                else "no game was played"
            )
            raise UserError(f"{cause}, so {path} was not written")
        _write(path, last)

    def _keep(self) -> None:
        recording = self._recording
        if recording is None:
            return
        if recording.frames:
            replay = recording.replay()
            replay.frames = min(replay.frames, MAX_FRAMES)
            replay.tape = bytes(replay.tape)  # a copy, since the next game reuses the buffer
            self._games.append(replay)
        elif recording.is_full:
            self._games.append(None)


def _write(path: Path, replay: Replay) -> None:
    write_replay(path, replay)
    with suppress(OSError):  # the terminal may have hung up, and more games may be waiting
        print(f"Wrote {path}", file=sys.stderr)
