"""A person at Modern, where a long press stands in for Select."""

from core.buttons import SELECT, A, B
from core.controls import LONG_PRESS
from core.games.falling.player import Player


class ModernPlayer(Player):
    def action(self) -> int:
        controls = self.controls
        if (controls.held & B or controls.released & A) and self._asks_to_hold():
            return Player.action(self) | SELECT
        return Player.action(self)

    def _asks_to_hold(self) -> int:
        """A lone button asks as it is let go, since pressing on would pause instead."""
        controls = self.controls
        if controls.one_button:
            return controls.action_age() >= LONG_PRESS
        return controls.action_age() == LONG_PRESS and controls.held & B
