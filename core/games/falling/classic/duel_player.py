"""A person at Classic for two, whose first action says which height they have chosen."""

from core.controls import Controls
from core.games.falling.actions import HANDLING
from core.games.falling.engine import Engine
from core.games.falling.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices


class DuelPlayer(Player):
    def __init__(self, controls: Controls, settings: "Choices", game: Engine, height: int) -> None:
        super().__init__(controls, settings, game)
        self._height = height * HANDLING

    def action(self) -> int:
        action = Player.action(self) | self._height
        self._height = 0
        return action
