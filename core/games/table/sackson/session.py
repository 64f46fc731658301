"""Sackson through the buttons: whose turn it is, and what they are in the middle of."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, SELECT, UP, A, B
from core.games.table.board import LEGAL, is_inside
from core.games.table.choices import PERSON
from core.games.table.cursor import carried, leaves_board
from core.games.table.moves import NOTHING, piece_of, shape_of
from core.games.table.sackson.rules import (
    ELIMINATED,
    PLAYING,
    SET,
    Sackson,
    judge,
    sticks_out,
)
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

# Phases. In the first three, the table awaits a decision from the actor's seat.
THINKING = 0  # a bot's turn
SURVEYING = 1  # finding where each piece could start, before a person's turn
HINTING = 2
CHOOSING = 3
STUCK = 4  # a person can use no piece
SHOWING = 5  # the turn that was just played
ENDED = 6
ASKING_UNDO = 7
PLACING = 8  # from here on, a piece is in a person's hand
ASKING_FINISH = 9
ASKING_RETURN = 10

# The focus is a slot in three rows of four: the seven shapes, the hint, then the players.
HINT_SLOT = 7
PLAYER_SLOTS = 8
SLOTS_ACROSS = 4
_SLOTS = 12

_LEAST_THOUGHT = 20  # frames, like those below
_SHOW_OWN_MOVE = 15
_SHOW_BOT_MOVE = 60
_SHOW_LAST_MOVE = 120
_SPOT_BITS = 10


def move_action(move: int) -> int:
    """A seat's answer while THINKING or HINTING. The move may be NOTHING."""
    return move + 2


class SacksonSession(TableSession):
    FIELDS = TableSession.FIELDS + ("actor", "focus", "spots", "changed_at")
    SIGNED = TableSession.SIGNED + ("spots",)

    real_time = False
    can_skip = True  # A cuts a wait short
    game: Sackson

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        players = len(self.levels)
        self.game = Sackson(seed, players, seed % players, bool(options.get("house")))
        self._revision = options["revision"]
        self.focus = 0
        self.spots = [NOTHING] * SET  # where each shape starts; NOTHING if it fits nowhere
        self.questions = 0  # counts the decisions asked for, so that a bot knows when to start
        self._begin_turn()

    def tell(self, event: int) -> None:
        super().tell(event)
        self.changed_at = self.frames

    def can_undo(self) -> bool:
        return len(self.people) == 1 and self.game.boards[self.people[0]].laid.count > 0

    def shown_player(self) -> int:
        """Whose board is being looked at."""
        return self.focus - PLAYER_SLOTS if self.focus >= PLAYER_SLOTS else self.actor

    def result(self) -> "dict[str, Any]":
        result = super().result()
        result["eliminated"] = [state == ELIMINATED for state in self.game.states]
        return result

    def awaits(self, player: int) -> bool:
        return self.phase <= HINTING and player == self.actor and not self.timer

    def survey_action(self, spots: list[int]) -> int:
        """A seat's answer while SURVEYING: where each piece starts, or that it fits nowhere."""
        action = 1
        for shape in self._surveyed():
            spot = spots[shape]
            action = action << _SPOT_BITS | (0 if spot == NOTHING else 1 + (spot >> 6))
        return action

    def _surveyed(self) -> list[int]:
        """The shapes in a survey. Revision 1 had those that are gone too, and longer replays."""
        return [n for n in range(SET) if self._revision == 1 or self.game.offer[n] != NOTHING]

    def tick(self) -> None:
        if not self.timer:
            if self.phase == SHOWING:
                self._begin_turn()
            elif self.phase == ENDED and not self.people:
                self.over = True

    def enter(self, phase: int, event: int, timer: int = 0) -> None:
        super().enter(phase, event, timer)
        self.under_control = phase >= PLACING

    def decide(self, player: int, action: int) -> None:
        require(self.awaits(player))
        if self.phase == SURVEYING:
            self._present_offer(action)
        elif self.phase == THINKING:
            self._play(action - 2)
        else:
            require(self._is_legal(action - 2))
            self._pick_up(action - 2)
            self.helped = True

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        game = self.game
        phase = self.phase
        require(phase <= ASKING_RETURN and self.actor < len(self.levels) and len(self.spots) == SET)
        require(self.focus < PLAYER_SLOTS + len(self.levels))
        if phase == ASKING_UNDO:
            require(self.can_undo())
        elif phase != SHOWING:
            require(game.over == (phase == ENDED) and self.actor == game.player)
            require(game.over or (phase == THINKING) == (self.levels[self.actor] != PERSON))
        if HINTING <= phase <= STUCK or phase >= PLACING:
            for shape, spot in enumerate(self.spots):
                require(spot == NOTHING or self._is_legal(spot) and shape_of(spot) == shape)
        if phase >= PLACING:
            require(piece_of(self.cursor) in game.offer)
            self.hover(self.cursor)
            require(phase != ASKING_FINISH or self.verdict == LEGAL)
        require(phase != STUCK or game.is_stuck())
        self.under_control = phase >= PLACING
        self.questions += 1

    def _is_legal(self, move: int) -> bool:
        is_offered = is_inside(move) and piece_of(move) in self.game.offer
        return is_offered and judge(self.game.boards[self.actor], move) == LEGAL

    def press(self, button: int, repeated: bool) -> None:
        phase = self.phase
        if button == SELECT:
            if phase >= PLACING:
                self.enter(CHOOSING, RETURNED)
        elif phase == PLACING:
            self._press_placing(button, repeated)
        elif phase >= ASKING_UNDO:
            self._answer(button)
        elif phase == HINTING:
            if button == B:
                self.enter(CHOOSING, RETURNED)
        elif button & PAD:
            self._move_focus(button)
        elif button == B:
            if self.can_undo():
                self.enter(ASKING_UNDO, WARNED)
        elif phase == CHOOSING:
            self._choose()
        elif phase == STUCK:
            self._play(NOTHING)
        elif not self.can_skip:
            return
        elif phase == ENDED:
            self.over = True
        elif self._revision > 1 and self.actor in self.people and phase == SHOWING:
            self.timer = min(self.timer, _SHOW_OWN_MOVE)  # time to store it, before a bot thinks
        else:
            self.timer = 0

    def _begin_turn(self) -> None:
        self.actor = self.game.player
        if self.game.over:
            self.focus = PLAYER_SLOTS + self.game.winners()[0]
            self.enter(ENDED, self.outcome(), _SHOW_LAST_MOVE)
            return
        # The board in view stays through the thought: a frame has no time to redraw it as well.
        if self.focus < PLAYER_SLOTS:
            self.focus = PLAYER_SLOTS + self.actor
        if self.actor in self.people:
            self._ask(SURVEYING)
        else:
            self._ask(THINKING, _LEAST_THOUGHT)

    def _ask(self, phase: int, timer: int = 0) -> None:
        self.enter(phase, QUIET, timer)
        self.questions += 1

    def _present_offer(self, survey: int) -> None:
        spots = [NOTHING] * SET
        first = NOTHING
        for shape in reversed(self._surveyed()):
            place = survey & (1 << _SPOT_BITS) - 1
            survey >>= _SPOT_BITS
            if place:
                spots[shape] = place - 1 << 6 | self.game.offer[shape]
                require(self._is_legal(spots[shape]))
                first = shape
        require(first != NOTHING or self.game.is_stuck())
        self.spots = spots
        if first == NOTHING:
            self.focus = PLAYER_SLOTS + self.actor
            self.enter(STUCK, WARNED)
        else:
            self.focus = first
            self.enter(CHOOSING, ROTATED)

    def _play(self, move: int) -> None:
        if move == NOTHING:
            self.game.eliminate()
        else:
            self.game.play(move)
        self.focus = PLAYER_SLOTS + self.actor
        by_person = self.actor in self.people
        self.wants_storing = self.wants_storing or by_person
        if self.game.states[self.actor] != PLAYING:
            self.enter(SHOWING, WARNED, _SHOW_LAST_MOVE)
        else:
            self.enter(SHOWING, PLACED, _SHOW_OWN_MOVE if by_person else _SHOW_BOT_MOVE)

    def _move_focus(self, button: int) -> None:
        slot = self.focus
        if button & (UP | DOWN):
            slot = self._nearest_in_next_row(
                slot, SLOTS_ACROSS if button == DOWN else -SLOTS_ACROSS
            )
        else:
            step = 1 if button == RIGHT else -1
            slot = (slot + step) % _SLOTS
            while not self._can_focus(slot):
                slot = (slot + step) % _SLOTS
        if slot != self.focus:
            self.focus = slot
            self.tell(MOVED)

    def _nearest_in_next_row(self, slot: int, step: int) -> int:
        while True:
            slot = (slot + step) % _SLOTS
            for offset in (0, -1, 1, -2, 2, -3, 3):
                in_row = 0 <= slot % SLOTS_ACROSS + offset < SLOTS_ACROSS
                if in_row and self._can_focus(slot + offset):
                    return slot + offset

    def _can_focus(self, slot: int) -> bool:
        if slot >= PLAYER_SLOTS:
            return slot - PLAYER_SLOTS < len(self.levels)
        return self.phase == CHOOSING and (slot == HINT_SLOT or self.game.offer[slot] != NOTHING)

    def _choose(self) -> None:
        if self.focus == HINT_SLOT:
            self._ask(HINTING)
        elif self.focus >= PLAYER_SLOTS:
            self._move_focus(UP)
        elif self.spots[self.focus] == NOTHING:
            self.tell(REFUSED)
        else:
            self._pick_up(self.spots[self.focus])

    def hover(self, cursor: int) -> None:
        self.cursor = cursor
        self.verdict = judge(self.game.boards[self.actor], cursor)

    def _pick_up(self, move: int) -> None:
        self.cursor = move
        self.verdict = LEGAL
        self.focus = shape_of(move)
        self.enter(PLACING, TAKEN)

    def _press_placing(self, button: int, repeated: bool) -> None:
        board = self.game.boards[self.actor]
        if leaves_board(self.cursor, button, repeated):
            self.enter(ASKING_RETURN, MOVED)
        elif button != A:
            cursor = carried(board, self.cursor, button, repeated)
            if cursor != self.cursor:
                self.hover(cursor)
                self.tell(ROTATED if button == B else MOVED)
        elif self.verdict != LEGAL:
            self.tell(REFUSED)
        elif sticks_out(self.cursor):
            self.enter(ASKING_FINISH, WARNED)
        else:
            self._play(self.cursor)

    def _answer(self, button: int) -> None:
        if self.phase == ASKING_UNDO:
            if button == A:
                self._undo()
            if button & (A | B):
                self._begin_turn()
        elif button == B or button == LEFT and self.phase == ASKING_RETURN:
            self.enter(PLACING, MOVED)
        elif button == A and self.phase == ASKING_FINISH:
            self._play(self.cursor)
        elif button == A:
            self.enter(CHOOSING, RETURNED)

    def _undo(self) -> None:
        """Takes back the person's last piece, and everything since."""
        laid = self.game.boards[self.people[0]].laid
        keep = laid.count - 1
        while laid.count > keep:
            self.game.take_back()
        self.helped = self.wants_storing = True
