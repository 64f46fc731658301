"""Sackson through the buttons: whose turn it is, and what they are in the middle of."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, UP, A, B
from core.games.table.board import LEGAL
from core.games.table.cursor import carried, leaves_board
from core.games.table.moves import NOTHING, shape_of
from core.games.table.sackson.bot import SacksonBot
from core.games.table.sackson.rules import (
    ELIMINATED,
    FINISHED,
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
    TAKEN,
    TURNED,
    WARNED,
    TableSession,
)
from core.play.rules import GREEDY, HARD, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Phases. In the first three the bot is at work.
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


class SacksonSession(TableSession):
    FIELDS = TableSession.FIELDS + ("bot", "actor", "focus", "spots", "changed_at")
    game: Sackson

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        players = len(self.levels)
        self.game = Sackson(seed, players, seed % players, bool(options.get("house")))
        self.focus = 0
        self.spots = [NOTHING] * SET  # where each shape starts; NOTHING if it fits nowhere
        self.bot = SacksonBot(self.game, seed)
        self._begin_turn()

    def tell(self, event: int) -> None:
        super().tell(event)
        self.changed_at = self.frames

    def can_undo(self) -> bool:
        return len(self.people) == 1 and len(self.game.boards[self.people[0]].laid) > 0

    def shown_player(self) -> int:
        """Whose board is being looked at."""
        return self.focus - PLAYER_SLOTS if self.focus >= PLAYER_SLOTS else self.actor

    def scorers(self) -> list[int]:
        return [player for player in self.people if self.game.states[player] == FINISHED]

    def result(self) -> "dict[str, Any]":
        result = super().result()
        result["eliminated"] = [state == ELIMINATED for state in self.game.states]
        return result

    def think(self) -> None:
        if self.phase <= HINTING:
            self.bot.think()

    def tick(self) -> None:
        if not self.timer:
            if self.phase <= HINTING and self.bot.done():
                self._use_decision()
            elif self.phase == SHOWING:
                self._begin_turn()
            elif self.phase == ENDED and not self.people:
                self.over = True
        self.under_control = self.phase >= PLACING

    def press(self, button: int, repeated: bool) -> None:
        phase = self.phase
        if phase == PLACING:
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
        elif phase == ENDED:
            self.over = True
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
        if self.levels[self.actor] == PERSON:
            self._start_thought(SURVEYING, GREEDY)
        else:
            self._start_thought(THINKING, self.levels[self.actor], _LEAST_THOUGHT)

    def _start_thought(self, phase: int, level: int, timer: int = 0) -> None:
        self.enter(phase, QUIET, timer)
        self.bot.start(level)

    def _use_decision(self) -> None:
        move = self.bot.move
        if self.phase == THINKING:
            self._play(move)
        elif self.phase == HINTING:
            self._pick_up(move)
        else:
            self._present_offer()

    def _present_offer(self) -> None:
        self.spots[:] = self.bot.spots
        if self.bot.move == NOTHING:
            self.focus = PLAYER_SLOTS + self.actor
            self.enter(STUCK, WARNED)
        else:
            self.focus = 0
            while self.spots[self.focus] == NOTHING:
                self.focus += 1
            self.enter(CHOOSING, TURNED)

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
            self._start_thought(HINTING, HARD)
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
                self.tell(TURNED if button == B else MOVED)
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
        keep = len(laid) - 1
        while len(laid) > keep:
            self.game.take_back()
        self.wants_storing = True
