"""The falling game, less what a rule set decides."""

from core.buttons import START, A, B
from core.chance import Chance
from core.games.falling.events import (
    DROPPED,
    ENDED,
    LOCKED,
    RESTACKED,
    SHIFTED,
    SPAWNED,
    TAKEN_BACK,
    TURNED,
)
from core.grid import Grid
from core.pieces import FORMS, Form
from core.play.rules import NO_RECORD, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # By shape and quarter turn: a form, and how far right and down it sits in the piece's box.
    Poses = tuple[tuple[tuple[Form, int, int], ...], ...]

WELL_WIDTH = 10
SPAWN_COLUMN = 3  # of the piece's box
NO_SHAPE = 7


def poses(
    shape: int, first_form: int, corners: tuple[int, ...]
) -> tuple[tuple[Form, int, int], ...]:
    """A shape's row of a rotation table, from the left and top of each of its four states."""
    forms = FORMS[shape]
    return tuple(
        [
            (forms[(first_form + state) % len(forms)], corners[2 * state], corners[2 * state + 1])
            for state in range(4)
        ]
    )


class Engine(Session):
    """A well, a piece and a goal. A rule set subclasses this and says how the piece behaves.

    The goal comes in the options: "goal_lines" to clear, "goal_frames" to last, and "timed" where
    the result is the time taken. With "fixed_level" the level never rises.
    """

    FIELDS = Session.FIELDS + (
        "chance", "grid", "queue", "buttons", "won", "score", "lines", "level", "pieces", "clears",
        "under_control", "shape", "state", "x", "y", "last_turn", "turn_x", "turn_y",
        "since_lock", "cleared",
    )  # fmt: skip

    # What a rule set fills in. The times are frames after a lock.
    POSES: "Poses" = ()
    HEIGHT = 0
    HIDDEN_ROWS = 0
    SPAWN_ROW = 0
    PREVIEWS = 0
    ENTRY_AT = 0  # the next piece appears, if nothing cleared
    BLANK_AT = 0  # full rows have gone from view
    COLLAPSE_AT = 0
    CLEAR_ENTRY_AT = 0
    HOLDS = False

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.goal_lines = options.get("goal_lines", 0)
        self.goal_frames = options.get("goal_frames", 0)
        self.timed = options.get("timed", 0)
        self.fixed_level = options.get("fixed_level", 0)
        self.strict = options.get("strict", 0)
        self.chance = Chance(seed)
        self.grid = Grid(WELL_WIDTH, self.HEIGHT)
        self.queue = bytearray(max(self.PREVIEWS, 2))  # the shapes to come, next first
        self.buttons = 0  # those held in the frame before
        self.events = 0
        self.won = False
        self.score = self.lines = self.pieces = 0
        self.level = options.get("level", 1)
        self.clears = [0, 0, 0, 0]  # how many of one, two, three and four lines
        self.shape = self.state = self.x = self.y = 0
        self.form = FORMS[0][0]
        self.last_turn = self.turn_x = self.turn_y = 0  # enough to take the last turn back
        self.dropped_from = 0
        self.since_lock = 0
        self.cleared = 0  # lines made by the last piece to lock
        self.held_shape = NO_SHAPE
        self.may_hold = self.HOLDS
        self.incoming = 0  # rows of garbage waiting to rise
        self.previews = options.get("previews", self.PREVIEWS)  # how many of the queue are on show

    def step(self, buttons: int) -> None:
        self.events = 0
        if self.over:
            return
        if buttons == START:
            self.take_back()
            return
        pressed = buttons & ~self.buttons
        self.buttons = buttons
        self.frames += 1
        if self.under_control:
            self.steer(buttons, pressed)
        else:
            self.since_lock += 1
            self.wait(buttons, pressed)
            self._between_pieces()
        if self.frames == self.goal_frames and not self.over:
            self.end(True)

    def steer(self, buttons: int, pressed: int) -> None:
        """A frame with a piece under control."""
        raise NotImplementedError

    def wait(self, buttons: int, pressed: int) -> None:
        """A frame between pieces."""
        raise NotImplementedError

    def deal(self) -> int:
        """Takes the next shape from the queue, and refills it."""
        raise NotImplementedError

    def rows_fallen(self, frames: int) -> int:
        """How far gravity takes a new piece in its first frames, if nothing is in the way."""
        raise NotImplementedError

    def kick(self, direction: int, form: Form, x: int, y: int) -> bool:
        """Moves the piece to wherever its turned form fits, starting from (x, y), if it does."""
        raise NotImplementedError

    def spawn(self, shape: int) -> None:
        self.shape = shape
        self.state = self.last_turn = 0
        self.form, left, top = self.POSES[shape][0]
        self.x = SPAWN_COLUMN + left
        self.y = self.SPAWN_ROW + top
        self.under_control = True
        self.events |= SPAWNED

    def shift(self, direction: int) -> bool:
        if not self.grid.fits(self.form, self.x + direction, self.y):
            return False
        self.x += direction
        self.events |= SHIFTED
        return True

    def turn(self, direction: int) -> bool:
        """A quarter turn: 1 clockwise, -1 anticlockwise."""
        states = self.POSES[self.shape]
        state = self.state + direction & 3
        _, old_left, old_top = states[self.state]
        form, left, top = states[state]
        x = self.x
        y = self.y
        self.last_turn = 0
        if not self.kick(direction, form, x + left - old_left, y + top - old_top):
            return False
        self.form = form
        self.state = state
        self.last_turn = direction
        self.turn_x = self.x - x
        self.turn_y = self.y - y
        self.events |= TURNED
        return True

    def take_back(self) -> None:
        """Undoes the turn made by the first half of a pausing chord."""
        if not (self.under_control and self.last_turn and self.buttons & (A | B)):
            return
        state = self.state - self.last_turn & 3
        form = self.POSES[self.shape][state][0]
        x = self.x - self.turn_x
        y = self.y - self.turn_y
        self.last_turn = 0
        if not self.grid.fits(form, x, y):
            y -= 1  # it has fallen since, further than the old form could
        if self.grid.fits(form, x, y):
            self.state = state
            self.form = form
            self.x = x
            self.y = y
            self.events |= TAKEN_BACK

    def hard_drop(self, points_a_row: int) -> None:
        self.dropped_from = self.y
        self.y = self.grid.landing(self.form, self.x, self.y)
        self.add_score((self.y - self.dropped_from) * points_a_row)
        self.events |= DROPPED
        self.lock()

    def lock(self) -> None:
        self.grid.place(self.form, self.x, self.y)
        self.cleared = cleared = self.grid.count_full(self.y, self.form.height)
        if cleared:
            self.lines += cleared
            self.clears[cleared - 1] += 1
        self.pieces += 1
        self.since_lock = 0
        self.under_control = False
        self.events |= LOCKED

    def add_score(self, points: int) -> None:
        self.score += points

    def end(self, won: bool) -> None:
        self.over = True
        self.won = won
        self.under_control = False
        self.events |= ENDED

    def goal_is_met(self) -> bool:
        return 0 < self.goal_lines <= self.lines

    def _between_pieces(self) -> None:
        if self.cleared and self.since_lock == self.COLLAPSE_AT:
            self.grid.clear_full()
            self.events |= RESTACKED
        if self.since_lock >= (self.CLEAR_ENTRY_AT if self.cleared else self.ENTRY_AT):
            if self.goal_is_met():
                self.end(True)
            else:
                self.spawn(self.deal())

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        self.form = self.POSES[self.shape][self.state][0]

    def record(self) -> int:
        if self.timed:
            return self.frames if self.won else NO_RECORD
        return self.score or NO_RECORD

    def result(self) -> "dict[str, Any]":
        return {
            "score": self.score,
            "lines": self.lines,
            "frames": self.frames,
            "level": self.level,
            "pieces": self.pieces,
            "clears": list(self.clears),
            "over": self.over,
            "won": self.won,
        }
