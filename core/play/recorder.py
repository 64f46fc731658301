"""Writes what each seat does on a tape of bytes, with an entry only where something changes.

An entry's first byte is `kind + wait`, where the wait is the frames since the entry before. All
but a TOGGLE and a LONG_WAIT go on with `action * seats + seat`, in base 128.
"""

from core.state import Stateful, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

WAITS = 24  # an entry's own wait is under this
TOGGLE = 0  # + WAITS * n: the first seat's button n goes down or up
ONCE = 8 * WAITS  # a seat's action, for this frame only
HOLD = ONCE + WAITS  # a seat's action, until its next entry
LONG_WAIT = HOLD + WAITS  # + n: nothing happens for WAITS * (n + 1) frames
_LONGEST_WAIT = 256 - LONG_WAIT
_UNKNOWN = -1


class Recorder(Stateful):
    """Writes on a tape that it is lent. Once that is full, it keeps the frames that fitted."""

    FIELDS = ("frames", "used", "waited")

    def __init__(self, tape: bytearray, seats: int) -> None:
        self.tape = tape
        self.frames = self.used = self.waited = 0
        self.actions = [0] * seats
        self.is_full = False
        self._holds = [0] * seats  # where each seat's latest HOLD is on the tape
        self._held_at = [-2] * seats  # and in which frame

    def add(self, actions: list[int]) -> None:
        """One frame."""
        if self.is_full:
            return
        if actions != self.actions:
            for seat in range(len(actions)):
                if actions[seat] != self.actions[seat]:
                    self._change(seat, actions[seat])
        if not self.is_full:
            self.frames += 1
            self.waited += 1

    def snapshot(self) -> "list[Any]":
        """The tape so far may now be stored too, so none of it must change."""
        for seat in range(len(self.actions)):
            self._held_at[seat] = -2
        return super().snapshot()

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        require(self.waited <= self.frames)
        self.actions = [_UNKNOWN] * len(self.actions)  # so the next frame has an entry for each

    def _change(self, seat: int, action: int) -> None:
        changed = action ^ self.actions[seat]
        self.actions[seat] = action
        if not seat and 0 <= changed < 256:
            for button in range(8):
                if changed >> button & 1:
                    self._begin_entry(TOGGLE + WAITS * button)
        elif not action and self._held_at[seat] == self.frames - 1:
            self.tape[self._holds[seat]] -= HOLD - ONCE  # a tap needs no second entry
        else:
            self._begin_entry(HOLD)
            if not self.is_full:
                self._holds[seat] = self.used - 1
                self._held_at[seat] = self.frames
            number = action * len(self.actions) + seat
            while number > 127:
                self._write(number & 127 | 128)
                number >>= 7
            self._write(number)

    def _begin_entry(self, kind: int) -> None:
        while self.waited >= WAITS:
            count = min(self.waited // WAITS, _LONGEST_WAIT)
            self._write(LONG_WAIT + count - 1)
            self.waited -= count * WAITS
        self._write(kind + self.waited)
        self.waited = 0

    def _write(self, byte: int) -> None:
        if self.used == len(self.tape):
            self.is_full = True
        else:
            self.tape[self.used] = byte
            self.used += 1
