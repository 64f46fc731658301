"""How fast each of the bot's strengths plays Versus, with nobody sending rows back."""

from core.games.falling.modern.bot import DuelPilot
from core.games.falling.modern.duel import Duellist
from core.games.falling.modern.game import STRENGTH
from core.play.match import Match
from sim.tools.bench.case import Case, Figures

_GAMES = 4
_FRAMES = 2 * 60 * 60


def measure(case: Case) -> Figures:
    names = [STRENGTH.caption(strength).lower() for strength in range(STRENGTH.count)]
    games = [_game(names.index(case.scenario), case.seed ^ number) for number in range(_GAMES)]
    seconds = sum(game.frames for game in games) / 60
    return {
        "pieces a second": sum(game.pieces for game in games) / seconds,
        "rows sent a minute": 60 * sum(game.sent for game in games) / seconds,
    }


def _game(strength: int, seed: int) -> Duellist:
    game = Duellist(seed, {"fixed_level": 1})
    match = Match(game, [DuelPilot(game, strength, seed)])
    while game.frames < _FRAMES and not game.over:
        match.run_frame()
    return game
