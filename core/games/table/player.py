"""A person at a table game."""

from core.buttons import PAD, SELECT, START, A, B
from core.controls import LONG_PRESS
from core.play.seats import Person


class TablePlayer(Person):
    _waiting = 0  # B, if it was pressed while A was down
    _due = 0  # the presses that had to wait, in the frame after A has acted
    _spent = 0  # A, if it has acted and is still down

    def resume(self) -> None:
        self._waiting = self._due = self._spent = 0

    def action(self) -> int:
        """The buttons as held. Where A may be the start of a pause, it acts as it is let go.

        A press of B waits for it, and a press of the pad makes it act at once. So rolling from A to
        another button acts in that order.
        """
        controls = self.controls
        held = controls.held & (PAD | A | B | SELECT)
        if controls.known & START and not controls.one_button:
            return held
        held = held & ~self._spent | self._due
        is_let_go = controls.released & A & ~self._spent
        self._spent &= controls.held
        self._due = 0
        if held & A and (controls.one_button or not controls.pressed & PAD):
            self._waiting |= controls.pressed & B
            return held & ~(A | self._waiting)
        if held & A or is_let_go:
            self._spent = held & A
            self._due = self._waiting | controls.pressed & (B | PAD)
            is_long = controls.one_button and controls.action_age() >= LONG_PRESS
            held = held & ~self._due | (B if is_long else A)
        self._waiting = 0
        return held
