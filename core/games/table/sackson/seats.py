"""Seats the Sackson bot: it moves for each bot, and surveys and hints for each person."""

from core.chance import Chance
from core.games.table.choices import GREEDY, HARD
from core.games.table.sackson.bot import SALT, SacksonBot
from core.games.table.sackson.session import HINTING, SURVEYING, SacksonSession, move_action
from core.play.seats import Seat


def seats_for(session: SacksonSession, seed: int) -> list[Seat]:
    """Only one player thinks at a time, so they share a bot."""
    bot = SacksonBot(session.game, seed)
    return [Thinker(session, player, bot, level) for player, level in enumerate(session.levels)]


def linked_seats_for(session: SacksonSession, seed: int) -> list[Seat]:
    """Each handheld surveys for a different person, so no seat's thought may affect another's."""
    first = Thinker(session, 0, SacksonBot(session.game, seed), 0)
    return [first.beside(player, level, seed) for player, level in enumerate(session.levels)]


class Thinker(Seat):
    chance: "Chance | None" = None  # with its own, it owes nothing to the bot's last thought

    def __init__(self, session: SacksonSession, player: int, bot: SacksonBot, level: int) -> None:
        self._level = level
        self._session = session
        self._player = player
        self._bot = bot
        self._question = 0  # session.questions, when the bot was last started

    def beside(self, player: int, level: int, seed: int) -> "Thinker":
        """A seat that shares this one's bot, with a chance of its own."""
        other = Thinker(self._session, player, self._bot, level)
        other.chance = Chance(seed ^ SALT)
        return other

    def action(self) -> int:
        session = self._session
        bot = self._bot
        if self._question == session.questions and bot.done() and session.awaits(self._player):
            if session.phase == SURVEYING:
                return session.survey_action(bot.spots)
            return move_action(bot.move)
        return 0

    def think(self) -> None:
        session = self._session
        if session.actor != self._player or session.phase > HINTING:
            return
        if self._question != session.questions:
            self._question = session.questions
            advice = HARD if session.phase == HINTING else GREEDY
            if self.chance is not None:
                self._bot.search.chance = self.chance
                self._bot.search.work = 0
            self._bot.start(self._level or advice)
        self._bot.think()
