"""The bot at Classic."""

from core.buttons import DOWN
from core.games.falling.bot.pilot import Pilot
from core.games.falling.classic.rules import Classic


class ClassicPilot(Pilot):
    game: Classic

    def drop(self) -> int:
        return DOWN if self.game.strict else super().drop()
