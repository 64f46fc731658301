"""A game as its seed, its options and the buttons of every frame.

The buttons are a tape with a byte for each change: five bits of frames since the change before,
then three for which button it is. A wait of 31 changes nothing, and carries the count on.
"""

from core.chance import MAX_SEED
from core.storage import record
from core.storage.store import REPLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LONG_WAIT = 31


class Replay:
    def __init__(
        self, mode: str, seed: int, options: dict[str, int], frames: int, tape: "bytes | memoryview"
    ) -> None:
        self.mode = mode
        self.seed = seed
        self.options = options
        self.frames = frames
        self.tape = tape

    def values(self) -> "list[Any]":
        return [self.mode, self.seed, record.pairs(self.options), self.frames, self.tape]

    def to_bytes(self) -> bytes:
        return record.seal(REPLAY, self.values())

    @staticmethod
    def from_bytes(data: bytes) -> "Replay":
        return Replay.from_values(record.unseal(REPLAY, data))

    @staticmethod
    def from_values(values: "list[Any]") -> "Replay":
        from core.games.catalog import find

        try:
            name, seed, pairs, frames, tape = values
            options = record.mapping(pairs, int)
            sound = (
                find(name).allows(options)
                and isinstance(tape, bytes)
                and 0 <= seed <= MAX_SEED
                and 0 <= frames <= (len(tape) + 1) * LONG_WAIT
            )
        except (KeyError, TypeError, ValueError):
            sound = False
        if not sound:
            raise record.RecordError("is damaged: it names no game that can be played")
        return Replay(name, seed, options, frames, tape)


class Recorder:
    """Writes into a tape that it is lent, and gives up when that is full."""

    def __init__(self, mode: str, seed: int, options: dict[str, int], tape: bytearray) -> None:
        self.mode = mode
        self.seed = seed
        self.options = options
        self.frames = 0
        self.overflowed = False
        self._tape = tape
        self._used = self._buttons = self._waited = 0

    def add(self, buttons: int) -> None:
        changed = buttons ^ self._buttons
        self._buttons = buttons
        button = 0
        while changed:
            if changed & 1:
                self._write(button)
            changed >>= 1
            button += 1
        self.frames += 1
        self._waited += 1
        if self._waited == LONG_WAIT:
            self._write(0)

    def is_full(self) -> bool:
        return self._used == len(self._tape)

    def _write(self, button: int) -> None:
        if self.is_full():
            self.overflowed = True
        else:
            self._tape[self._used] = self._waited << 3 | button
            self._used += 1
        self._waited = 0

    def replay(self) -> Replay:
        tape = memoryview(self._tape)[: self._used]
        return Replay(self.mode, self.seed, self.options, self.frames, tape)

    def snapshot(self) -> list[int]:
        return [self.frames, self._used, self._buttons, self._waited]

    def resume(self, values: list[int], earlier: "Replay | None") -> None:
        """Carries on from a snapshot, if `earlier` is what had been recorded by then."""
        self.frames, used, self._buttons, self._waited = values
        self.overflowed = True
        if earlier is not None and used <= len(self._tape):
            wanted = (self.mode, self.seed, self.frames, used)
            if (earlier.mode, earlier.seed, earlier.frames, len(earlier.tape)) == wanted:
                self._tape[:used] = earlier.tape
                self._used = used
                self.overflowed = False
