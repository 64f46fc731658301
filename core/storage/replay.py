"""A game as its mode, its seed, its options and a tape of what each seat did."""

from core.play.recorder import Recorder
from core.storage.record import VERSIONS, pairs, seal
from core.storage.store import REPLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.options import Choices

CUT = -1  # in place of the frames: the game lasts as far as the tape goes
_HEADER_ROOM = 256  # all of a record but its tape


class Replay:
    def __init__(
        self,
        mode: str,
        seed: int,
        options: "Choices",
        frames: int,
        tape: "bytes | memoryview",
        version: int = VERSIONS[REPLAY],
    ) -> None:
        self.mode = mode
        self.seed = seed
        self.options = options
        self.frames = frames
        self.tape = tape
        self.version = version  # of the tape's format

    def values(self, room: "int | None" = None) -> "list[Any]":
        """For a record of at most so many bytes, which holds as much of the game as fits."""
        frames, tape = self.frames, self.tape
        if room is not None and len(tape) + _HEADER_ROOM > room:
            frames, tape = CUT, tape[: max(room - _HEADER_ROOM, 0)]
        return [self.mode, self.seed, pairs(self.options), frames, tape]

    def to_bytes(self) -> bytes:
        return seal(REPLAY, self.values(), self.version)


class Recording(Recorder):
    """A recorder that knows which game it is recording."""

    def __init__(
        self, mode: str, seed: int, options: "Choices", tape: bytearray, seats: int
    ) -> None:
        super().__init__(tape, seats)
        self.mode = mode
        self.seed = seed
        self.options = options

    def replay(self) -> Replay:
        tape = memoryview(self.tape)[: self.used]
        return Replay(self.mode, self.seed, self.options, self.frames, tape)

    def bookmark(self) -> "list[Any]":
        """What resume() needs. It is empty once the recording has ended."""
        return [] if self.is_full else self.snapshot()

    def resume(self, bookmark: "list[Any]", earlier: "Replay | None") -> None:
        """Carries on if `earlier` is what had been recorded by then. Otherwise it adds nothing."""
        self.restore(bookmark)
        if bookmark and not (self.frames or self.used):
            return
        if bookmark and earlier and self._follows(earlier):
            self.tape[: self.used] = earlier.tape
        else:
            self.frames = self.used = 0
            self.is_full = True

    def _follows(self, earlier: Replay) -> bool:
        return (
            (earlier.mode, earlier.seed, earlier.options) == (self.mode, self.seed, self.options)
            and (earlier.frames, earlier.version) == (self.frames, VERSIONS[REPLAY])
            and len(earlier.tape) == self.used <= len(self.tape)
        )
