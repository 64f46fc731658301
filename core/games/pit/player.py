"""A person with only a stick to push and to press, which cannot do both at once."""

from core.buttons import PAD, A, B
from core.controls import Controls
from core.games.pit.rules import ARMED, Pit
from core.play.seats import Person

DROPPING_PRESS = 15  # frames


class StickPlayer(Person):
    """A tap of A switches between moving and turning. A longer press drops, when it ends.

    It waits for the end because a press that goes on is the way to pause.
    """

    def __init__(self, controls: Controls, game: Pit) -> None:
        super().__init__(controls)
        self._game = game
        self._turning = 0
        self._pressed_for = -1  # the piece that A last went down for

    def action(self) -> int:
        controls = self.controls
        buttons = controls.held & PAD
        if not self._game.under_control and self._game.events:
            self._turning = 0  # each piece begins by moving
        if controls.pressed & A:
            self._pressed_for = self._game.pieces
        if self._pressed_for != self._game.pieces:
            return buttons | self._turning
        is_long = controls.action_age() >= DROPPING_PRESS
        if controls.released & A:
            if is_long:
                self._turning = 0
                return buttons | A
            self._turning ^= B
        elif controls.held & A and is_long:
            buttons |= ARMED
        return buttons | self._turning
