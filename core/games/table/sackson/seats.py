"""Seats the Sackson bot: it moves for each bot, and surveys and hints for each person."""

from core.games.table.choices import GREEDY, HARD
from core.games.table.sackson.bot import SacksonBot
from core.games.table.sackson.session import HINTING, SURVEYING, SacksonSession, move_action
from core.play.seats import Seat


def seats_for(session: SacksonSession, seed: int) -> list[Seat]:
    """Only one player thinks at a time, so they share a bot."""
    bot = SacksonBot(session.game, seed)
    return [Thinker(session, player, bot, level) for player, level in enumerate(session.levels)]


class Thinker(Seat):
    def __init__(self, session: SacksonSession, player: int, bot: SacksonBot, level: int) -> None:
        self._level = level
        self._session = session
        self._player = player
        self._bot = bot
        self._question = 0  # session.questions, when the bot was last started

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
            self._bot.start(self._level or advice)
        self._bot.think()
