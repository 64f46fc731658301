"""A table game as it is played through the buttons, frame by frame: what both games share."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, SELECT, START, UP, A, B
from core.games.table.board import DETACHED, LEGAL, is_inside
from core.games.table.choices import EMPTY, LEVELS, PERSON
from core.games.table.moves import NOTHING, piece_of
from core.games.table.table import MOST_PLAYERS, Table
from core.play.rules import NO_ENTRY, Rules
from core.state import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What has just happened, for the view to sound.
QUIET = 0
MOVED = 1
ROTATED = 2
TAKEN = 3
PLACED = 4
RETURNED = 5
REFUSED = 6
WARNED = 7
WON = 8
LOST = 9

_REPEAT_DELAY = 13
_REPEAT_EVERY = 4
_LONGEST_WAIT = 120
_PRESS_ORDER = (LEFT, RIGHT, UP, DOWN, B, A, SELECT)


class TableSession(Rules):
    """Is in one phase at a time. Each press goes to press(), and `timer` counts down to 0.

    The first seat is the buttons, which all the people at this table share. A seat follows for each
    player, and gives that player's decisions: see decide().
    """

    FIELDS = Rules.FIELDS + (
        "game", "phase", "timer", "held", "repeat_in", "cursor", "verdict", "unrotated",
        "helped",
    )  # fmt: skip
    SIGNED: tuple[str, ...] = ("cursor", "unrotated")
    game: Table

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        seats = [options.get(f"seat{n + 1}", EMPTY if n else PERSON) for n in range(MOST_PLAYERS)]
        self.levels = [level for level in seats if level != EMPTY]
        self.seats = 1 + len(self.levels)
        self.people = [player for player, level in enumerate(self.levels) if level == PERSON]
        self.phase = self.timer = self.held = self.repeat_in = 0
        self.cursor = NOTHING  # the piece in a person's hand, as a move
        self.verdict = LEGAL
        self.unrotated = NOTHING  # the cursor before the last press, if that was B
        self.helped = False  # a person has had a hint, or undone a move
        self.event = QUIET
        self.changes = 0  # counts events, so that a view can tell when it has nothing to do

    def step(self, action: int, seat: int = 0) -> None:
        if not seat:
            self._read_buttons(action)
            self.tick()
        elif action and not self.over:
            try:
                self.decide(seat - 1, action)
            except ValueError:
                pass  # it breaks a rule, so it does not happen

    def _read_buttons(self, buttons: int) -> None:
        self.frames += 1
        self.event = QUIET
        if self.timer:
            self.timer -= 1
        if not (buttons or self.held):
            return
        if buttons == START and self.held & B and self.unrotated not in (NOTHING, self.cursor):
            self.hover(self.unrotated)  # that B was half of A and B together, which pause
        fresh = buttons & ~(self.held | START)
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
                    self.unrotated = self.cursor if button == B else NOTHING
                    self.press(button, not button & fresh)

    def decide(self, player: int, action: int) -> None:
        """Raises ValueError, having changed nothing, for a decision that breaks a rule."""
        raise NotImplementedError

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

    def is_decided(self) -> bool:
        return self.game.over

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        require(self.timer <= _LONGEST_WAIT and self.verdict <= DETACHED)
        for move in (self.cursor, self.unrotated):
            require(move == NOTHING or is_inside(move))
        require(self.unrotated == NOTHING or piece_of(self.unrotated) == piece_of(self.cursor))

    def result(self) -> "dict[str, Any]":
        result = self.game.result()
        result["players"] = [LEVELS[level].lower() for level in self.levels]
        result["frames"] = self.frames
        return result

    def entry(self) -> int:
        """Only a win against a bot, with no help, may go in the table of best results."""
        game = self.game
        winners = [] if self.helped else game.winners()
        scores = [game.boards[player].uncovered for player in winners if player in self.people]
        has_bot = len(self.people) < len(self.levels)
        return min(scores) if scores and has_bot else NO_ENTRY

    def duels(self) -> list[tuple[str, bool]]:
        if not self.people or not self.game.over:
            return []
        ranks = self.game.ranks()
        best = min([ranks[player] for player in self.people])
        return [
            (LEVELS[level], best < rank)
            for level, rank in zip(self.levels, ranks)
            if level != PERSON and (rank < best or rank > best and not self.helped)
        ]
