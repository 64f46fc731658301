"""Race through the buttons: a person in the first seat, against bots, in real time."""

from core.buttons import LEFT, RIGHT, A, B
from core.games.table.board import LEGAL
from core.games.table.cursor import carried, leaves_board
from core.games.table.moves import NOTHING
from core.games.table.race.bot import REACH, Racer, arrival, think_once
from core.games.table.race.rules import Race, judge
from core.games.table.session import (
    MOVED,
    PLACED,
    QUIET,
    REFUSED,
    RETURNED,
    TAKEN,
    TURNED,
    WARNED,
    TableSession,
)
from core.play.rules import PERSON

# Phases.
READY = 0
EMPTY_HANDED = 1
REACHING = 2
PLACING = 3
UNLOADING = 4
ENDED = 5

FIRST_SEAT = 0
_READY_FRAMES = 90
_ENDED_FRAMES = 40


class RaceSession(TableSession):
    FIELDS = TableSession.FIELDS + ("racers", "victim")
    game: Race

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.game = Race(seed, len(self.levels))
        self.racers = [
            Racer(self.game, player, level, seed)
            for player, level in enumerate(self.levels)
            if level != PERSON
        ]
        self.victim = 1
        self.timer = _READY_FRAMES
        self.under_control = True

    def held_by(self, player: int) -> int:
        """The piece that hovers over a player's board, as a move; or NOTHING."""
        if self.game.over:
            return NOTHING
        racer = player - len(self.people)
        return self.cursor if racer < 0 else self.racers[racer].held

    def think(self) -> None:
        if self.phase != ENDED:
            think_once(self.racers)

    def tick(self) -> None:
        if self.phase == READY:
            if not self.timer:
                self.enter(EMPTY_HANDED, TAKEN)
        elif self.phase == ENDED:
            self.over = not self.timer
        else:
            if self.phase == REACHING and not self.timer:
                self._grab()
            self._run_racers()
            if self.game.over:
                self.under_control = False
                self.enter(ENDED, self.outcome(), _ENDED_FRAMES)

    def press(self, button: int, repeated: bool) -> None:
        if self.phase == PLACING:
            self._press_placing(button, repeated)
        elif self.phase == UNLOADING:
            self._press_unloading(button)
        elif self.phase == EMPTY_HANDED and button == A:
            self.enter(REACHING, MOVED, REACH)

    def _run_racers(self) -> None:
        queue = self.game.hands[FIRST_SEAT].queue
        queued = len(queue)
        for racer in self.racers:
            if racer.step():
                self.changes += 1
        if len(queue) > queued:
            self.tell(WARNED)

    def _grab(self) -> None:
        if self.game.can_grab(FIRST_SEAT):
            self.game.grab(FIRST_SEAT)
            self.hover(arrival(self.game.boards[FIRST_SEAT], self.game.hands[FIRST_SEAT].piece))
            self.enter(PLACING, TAKEN)
        else:
            self.enter(EMPTY_HANDED, QUIET)

    def hover(self, cursor: int) -> None:
        self.cursor = cursor
        self.verdict = judge(self.game.boards[FIRST_SEAT], cursor)

    def _let_go(self, event: int) -> None:
        self.cursor = NOTHING
        self.enter(EMPTY_HANDED, event)

    def _press_placing(self, button: int, repeated: bool) -> None:
        if leaves_board(self.cursor, button, repeated):
            if self.game.can_unload(FIRST_SEAT):
                self.victim = 1
                self.enter(UNLOADING, MOVED)
            else:
                self.tell(REFUSED)
        elif button != A:
            cursor = carried(self.game.boards[FIRST_SEAT], self.cursor, button, repeated)
            if cursor != self.cursor:
                self.hover(cursor)
                self.tell(TURNED if button == B else MOVED)
        elif self.verdict == LEGAL:
            self.game.place(FIRST_SEAT, self.cursor)
            self._let_go(PLACED)
        else:
            self.tell(REFUSED)

    def _press_unloading(self, button: int) -> None:
        if button == A:
            self.game.unload(FIRST_SEAT, self.victim)
            self._let_go(RETURNED)
        elif button == B or button == LEFT and self.victim == 1:
            self.enter(PLACING, MOVED)
        elif button == LEFT or button == RIGHT and self.victim + 1 < len(self.levels):
            self.victim += 1 if button == RIGHT else -1
            self.tell(MOVED)
