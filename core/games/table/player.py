"""A person at a table game."""

from core.buttons import PAD, A, B
from core.controls import LONG_PRESS
from core.play.seats import Person


class TablePlayer(Person):
    def action(self) -> int:
        """The pad and B as held. A cannot be taken back, so it waits in case of a pausing chord."""
        controls = self.controls
        taps = controls.released & A
        if taps and controls.one_button and controls.action_age() >= LONG_PRESS:
            taps = B
        return controls.held & (PAD | B) | taps
