"""A person at a table game."""

from core.buttons import PAD, SELECT, START, A, B
from core.controls import LONG_PRESS
from core.play.seats import Person


class TablePlayer(Person):
    _waiting = 0  # B, if it was pressed while A was down
    _due = 0  # that B, in the frame after A has acted

    def resume(self) -> None:
        self._waiting = self._due = 0

    def action(self) -> int:
        """The buttons as held. Where A may be the start of a pause, it acts as it is let go.

        A press of B then waits for it, so that rolling from A to B acts in that order.
        """
        controls = self.controls
        held = controls.held & (PAD | A | B | SELECT)
        if controls.known & START and not controls.one_button:
            return held
        held |= self._due
        self._due = 0
        if held & A:
            self._waiting |= controls.pressed & B
            return held & ~(A | self._waiting)
        if controls.released & A:
            self._due = self._waiting | controls.pressed & B
            is_long = controls.one_button and controls.action_age() >= LONG_PRESS
            held = held & ~self._due | (B if is_long else A)
        self._waiting = 0
        return held
