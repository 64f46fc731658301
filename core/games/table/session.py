"""What the sessions of both table games share: seats, presses and results."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, SIX, START, UP, A, B
from core.games.table.board import LEGAL
from core.games.table.moves import NOTHING
from core.games.table.table import MOST_PLAYERS, Game
from core.play.rules import EMPTY, NO_RECORD, PERSON, SEATS, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What has just happened, for the view to sound.
QUIET = 0
MOVED = 1
TURNED = 2
TAKEN = 3
PLACED = 4
RETURNED = 5
REFUSED = 6
WARNED = 7
WON = 8
LOST = 9

_REPEAT_DELAY = 13
_REPEAT_EVERY = 4
_PRESS_ORDER = (LEFT, RIGHT, UP, DOWN, B, A)


class TableSession(Session):
    """Is in one phase at a time. Each press goes to press(), and `timer` counts down to 0."""

    FIELDS = Session.FIELDS + (
        "under_control", "game", "phase", "timer", "held", "repeat_in", "cursor", "verdict",
        "unturned",
    )  # fmt: skip
    game: Game

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        seats = [options.get(f"seat{n + 1}", EMPTY if n else PERSON) for n in range(MOST_PLAYERS)]
        self.levels = [level for level in seats if level != EMPTY]
        self.people = [player for player, level in enumerate(self.levels) if level == PERSON]
        self.phase = self.timer = self.held = self.repeat_in = 0
        self.cursor = NOTHING  # the piece in a person's hand, as a move
        self.verdict = LEGAL
        self.unturned = NOTHING  # the cursor before the last press, if that was B
        self.event = QUIET
        self.changes = 0  # counts events, so that a view can tell when it has nothing to do

    def step(self, buttons: int) -> None:
        self.frames += 1
        self.event = QUIET
        if self.timer:
            self.timer -= 1
        if buttons == START and self.held & B and self.unturned not in (NOTHING, self.cursor):
            self.hover(self.unturned)  # that B was the first half of a pausing chord
        fresh = buttons & ~self.held & SIX
        repeats = 0
        self.held = buttons
        if fresh & PAD:
            self.repeat_in = _REPEAT_DELAY
        elif buttons & PAD:
            self.repeat_in -= 1
            if not self.repeat_in:
                self.repeat_in = _REPEAT_EVERY
                repeats = buttons & PAD
        if (fresh or repeats) and self.people and not self.over:
            for button in _PRESS_ORDER:
                if button & (fresh | repeats):
                    self.unturned = self.cursor if button == B else NOTHING
                    self.press(button, not button & fresh)
        self.tick()

    def press(self, button: int, repeated: bool) -> None:
        raise NotImplementedError

    def hover(self, cursor: int) -> None:
        """Moves the piece in hand, and judges the spot."""
        raise NotImplementedError

    def tick(self) -> None:
        """Whatever happens in a frame without a press."""
        raise NotImplementedError

    def tell(self, event: int) -> None:
        self.event = event
        self.changes += 1

    def enter(self, phase: int, event: int, timer: int = 0) -> None:
        self.phase = phase
        self.timer = timer
        self.tell(event)

    def outcome(self) -> int:
        """WON, unless people played and a bot beat them all."""
        winners = self.game.winners()
        return LOST if self.people and not [won for won in winners if won in self.people] else WON

    def scorers(self) -> list[int]:
        """The people whose boards may go in the table of best results."""
        return self.people

    def result(self) -> "dict[str, Any]":
        result = self.game.result()
        result["players"] = [SEATS[level].lower() for level in self.levels]
        result["frames"] = self.frames
        return result

    def record(self) -> int:
        scores = [self.game.boards[player].uncovered for player in self.scorers()]
        has_bot = len(self.people) < len(self.levels)
        return min(scores) if scores and has_bot and self.game.over else NO_RECORD

    def duels(self) -> list[tuple[str, bool]]:
        if not self.people or not self.game.over:
            return []
        ranks = self.game.ranks()
        best = min([ranks[player] for player in self.people])
        return [
            (SEATS[level], best < rank)
            for level, rank in zip(self.levels, ranks)
            if level != PERSON and rank != best
        ]
