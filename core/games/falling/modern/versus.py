"""Versus: the player's well, the bot's, and the garbage between them."""

from core.games.falling.bot.pilot import Pilot
from core.games.falling.modern.duel import Duellist
from core.options import STRENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Versus(Duellist):
    """The bot's side moves in think(), so that the player's press is answered first."""

    FIELDS = Duellist.FIELDS + ("rival", "pilot")

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.bot_name = STRENGTH.name(options[STRENGTH.key])
        self.rival = Duellist(seed, {"fixed_level": 1})
        self.pilot = Pilot(self.rival, options[STRENGTH.key], seed)

    def think(self) -> None:
        rival = self.rival
        if self.over or rival.frames == self.frames:
            return
        rival.step(self.pilot.buttons())
        self.pilot.think()
        self.attack(rival)
        rival.attack(self)
        if rival.over:
            self.end(True)

    def duels(self) -> list[tuple[str, bool]]:
        return [(self.bot_name, self.won)]

    def result(self) -> "dict[str, Any]":
        result = super().result()
        result["sent"] = self.sent
        result["received"] = self.rival.sent
        return result
