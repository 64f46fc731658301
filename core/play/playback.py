"""Reads a replay's tape, a frame at a time."""

from core.storage.replay import LONG_WAIT, Replay


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.done = replay.frames == 0
        self._tape = replay.tape
        self._frames_left = replay.frames
        self._at = self._buttons = self._waited = 0

    def buttons(self) -> int:
        """Those of the next frame."""
        tape = self._tape
        while self._at < len(tape) and tape[self._at] >> 3 == self._waited:
            if self._waited != LONG_WAIT:
                self._buttons ^= 1 << (tape[self._at] & 7)
            self._at += 1
            self._waited = 0
        self._waited += 1
        self._frames_left -= 1
        self.done = self._frames_left <= 0
        return self._buttons
