"""Turns presses and releases, whenever they come, into one mask of buttons a frame."""

from collections import deque
from collections.abc import Hashable


class Latch:
    """Every press is seen for at least a frame, in the order made, however short it was.

    A source is whatever holds a button down: a key, the mouse, a part of a gamepad. A button stays
    down until its last source lets go.
    """

    def __init__(self) -> None:
        self.held = 0  # what is down at this moment
        self._sources: dict[Hashable, int] = {}
        self._unseen: deque[int] = deque()  # each value of `held` that no frame has had yet
        self._seen = 0

    def hold(self, source: Hashable, buttons: int) -> None:
        """Says what a source now holds; 0 lets go."""
        self._sources[source] = buttons
        held = 0
        for source_buttons in self._sources.values():
            held |= source_buttons
        while held != self.held:  # a gamepad's diagonal is two presses, with a frame for each
            fresh = held & ~self.held
            self.held = held & self.held | fresh & -fresh
            self._unseen.append(self.held)

    def release_all(self) -> None:
        for source in self._sources:
            self.hold(source, 0)

    @property
    def has_press(self) -> bool:
        """Whether a press is waiting for a frame."""
        before = self._seen
        for held in self._unseen:
            if held & ~before:
                return True
            before = held
        return False

    def take(self) -> int:
        """The buttons for the next frame: up to one press, and the releases before it."""
        last_frame = self._seen
        while self._unseen:
            pressed = self._unseen[0] & ~self._seen
            if pressed & last_frame:
                break  # the game must see this button up before it can see it pressed again
            self._seen = self._unseen.popleft()
            if pressed:
                break
        return self._seen
