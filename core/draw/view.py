"""How a session is shown. The play screen drives one of these for every mode."""

from core.draw.canvas import Canvas
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class View:
    """Reads a session and never changes it. The session goes on while paint() is unfinished."""

    def __init__(
        self, session: "Any", canvas: Canvas, sound: Sound, settings: dict[str, int]
    ) -> None:
        self.canvas = canvas
        self.sound = sound

    def paint(self) -> "Iterator[None]":
        """Draws everything on a dark canvas, yielding after each few milliseconds of work."""
        raise NotImplementedError

    def draw(self) -> None:
        """After step(): draws the change that the player is waiting for, and no more."""

    def finish(self) -> None:
        """After think(): starts sounds, and moves animations on by a frame."""

    def catch_up(self) -> bool:
        """Draws a millisecond or two of whatever else has changed. False once nothing is left."""
        raise NotImplementedError

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        """A heading and rows of (label, value) for the results screen."""
        raise NotImplementedError

    def controls(self) -> list[tuple[str, str]]:
        """Rows of (buttons, what they do) for the pause screen."""
        raise NotImplementedError
