"""Race through the buttons: a person as the first player, against bots, in real time."""

from core.buttons import LEFT, RIGHT, SELECT, A, B
from core.games.table.board import LEGAL
from core.games.table.choices import PERSON
from core.games.table.cursor import carried, leaves_board, on_board
from core.games.table.moves import NOTHING, piece_of, rotation_of, x_of, y_of
from core.games.table.race.rules import REACH, ROTATE, UNLOAD, Race, arrival, judge
from core.games.table.session import (
    MOVED,
    PLACED,
    QUIET,
    REFUSED,
    RETURNED,
    ROTATED,
    TAKEN,
    WARNED,
    TableSession,
)
from core.state import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Phases.
READY = 0
EMPTY_HANDED = 1
REACHING = 2
PLACING = 3
UNLOADING = 4
ENDED = 5

SECOND = 60
_READY_FRAMES = 90
_ENDED_FRAMES = 40


class RaceSession(TableSession):
    FIELDS = TableSession.FIELDS + ("victim",)
    game: Race
    player = 0  # whose hand the buttons move

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.game = Race(seed, len(self.levels), bool(options.get("rows")))
        self.order = list(range(len(self.levels)))  # of the boards on the screen
        self.victim = 1  # a place in that order
        self.carries = 0  # counts the steps that only move a rival's piece, which are not `changes`
        self.timer = _READY_FRAMES
        self.under_control = True

    def held_by(self, player: int) -> int:
        """The piece that hovers over a player's board, as a move; or NOTHING."""
        if self.game.over:
            return NOTHING
        move = self.cursor if player in self.people else self.game.hands[player].hovering
        return (
            move if move == NOTHING else on_board(move, rotation_of(move), x_of(move), y_of(move))
        )

    def frames_to_start(self) -> int:
        return self.timer if self.phase == READY else 0

    def quiet_frames(self) -> int:
        return 0 if self.under_control else self.timer

    def enter(self, phase: int, event: int, timer: int = 0) -> None:
        super().enter(phase, event, timer)
        self.under_control = phase != REACHING and phase != ENDED

    def tick(self) -> None:
        if self.game.ends_in and self.phase != ENDED:
            self.game.tick()
            self.changes += self.game.ends_in % SECOND == 0
        if self.phase == ENDED:
            self.over = not self.timer
        elif self.game.over:
            self._end()
        elif self.phase == READY and not self.timer:
            self.enter(EMPTY_HANDED, TAKEN)
        elif self.phase == REACHING and not self.timer:
            self._end_reach()

    def decide(self, player: int, action: int) -> None:
        """The action is one step of a hand, as for Race.act()."""
        require(self.levels[player] != PERSON and READY < self.phase < ENDED)
        self.act(player, action)

    def act(self, player: int, action: int) -> None:
        self.game.act(player, action)
        if action >= ROTATE:
            self.carries += 1
            return
        self.changes += 1
        if self.game.over:
            self._end()
        elif action == UNLOAD + self.player:
            self.tell(WARNED)

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        require(self.phase <= ENDED and 0 < self.victim < len(self.levels))
        require(self.game.over == (self.phase == ENDED))
        hand = self.game.hands[self.player]
        if self.phase in (PLACING, UNLOADING):
            require(self.cursor != NOTHING and piece_of(self.cursor) == hand.piece)
            require(self.phase == PLACING or not hand.from_queue)
            self.hover(self.cursor)
        elif self.phase != ENDED:
            require(self.cursor == NOTHING)
        self.enter(self.phase, QUIET, self.timer)

    def press(self, button: int, repeated: bool) -> None:
        if self.phase == PLACING:
            self._press_placing(button, repeated)
        elif self.phase == UNLOADING:
            self._press_unloading(button)
        elif self.phase == EMPTY_HANDED and button == A and not self.game.has_stopped(self.player):
            self.enter(REACHING, MOVED, REACH)

    def grab(self) -> bool:
        """At the end of a reach. Whether there was a piece."""
        can_grab = self.game.can_grab(self.player)
        if can_grab:
            self.game.grab(self.player)
        return can_grab

    def place(self) -> None:
        self.game.place(self.player, self.cursor)

    def unload(self, opponent: int) -> None:
        self.game.unload(self.player, opponent)

    def _end(self) -> None:
        self.enter(ENDED, self.outcome(), _ENDED_FRAMES)

    def _end_reach(self) -> None:
        if self.grab():
            self.hover(arrival(self.game.boards[self.player], self.game.hands[self.player].piece))
            self.enter(PLACING, TAKEN)
        else:
            self.enter(EMPTY_HANDED, QUIET)

    def hover(self, cursor: int) -> None:
        self.cursor = cursor
        self.verdict = judge(self.game.boards[self.player], cursor)

    def _let_go(self, event: int) -> None:
        self.cursor = NOTHING
        self.enter(EMPTY_HANDED, event)

    def _press_placing(self, button: int, repeated: bool) -> None:
        if leaves_board(self.cursor, button, repeated):
            if self.game.can_unload(self.player):
                self.victim = 1
                self.enter(UNLOADING, MOVED)
            else:
                self.tell(REFUSED)
        elif button != A:
            cursor = carried(self.game.boards[self.player], self.cursor, button, repeated)
            if cursor != self.cursor:
                self.hover(cursor)
                self.tell(ROTATED if button == B else MOVED)
        elif self.verdict == LEGAL:
            self.place()
            self._let_go(PLACED)
        else:
            self.tell(REFUSED)

    def _press_unloading(self, button: int) -> None:
        if button == A:
            self.unload(self.order[self.victim])
            self._let_go(RETURNED)
        elif button & (B | SELECT) or button == LEFT and self.victim == 1:
            self.enter(PLACING, MOVED)
        elif button == LEFT or button == RIGHT and self.victim + 1 < len(self.levels):
            self.victim += 1 if button == RIGHT else -1
            self.tell(MOVED)
