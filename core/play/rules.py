"""One game of any mode, as played through the buttons."""

from core.state import Stateful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Who sits in a seat at a table game.
PERSON = 0
GREEDY = 1
EASY = 2
MEDIUM = 3
HARD = 4
EMPTY = 5
SEATS = ("PERSON", "GREEDY", "EASY", "MEDIUM", "HARD", "EMPTY")

NO_RECORD = -1


class Session(Stateful):
    """A pure function of its seed, its options and each frame's buttons. It knows no screen.

    A frame is step() and then think(). A snapshot is taken between frames, and a session restored
    from one goes on exactly as the first would have.
    """

    FIELDS: tuple[str, ...] = ("frames", "over")

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        self.frames = 0
        self.over = False
        self.under_control = (
            False  # a piece is in play against the clock: no storing, no collecting
        )
        self.wants_storing = False  # set at a checkpoint; whoever stores the game clears it

    def step(self, buttons: int) -> None:
        """Answers the held buttons, and counts the frame. START alone means "about to pause"."""
        raise NotImplementedError

    def think(self) -> None:
        """The part of a frame that nobody is waiting to see: one slice of the bots' work."""

    def result(self) -> "dict[str, Any]":
        """How the game stands, as data for JSON."""
        raise NotImplementedError

    def record(self) -> int:
        """What a finished game offers to its mode's table of best results."""
        return NO_RECORD

    def duels(self) -> list[tuple[str, bool]]:
        """For a finished game, the name of each bot that a person beat (True) or lost to."""
        return []
