"""Buttons that make headway in any mode, for tests of what is stored."""

from random import Random

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.table.board import LEGAL
from core.games.table.moves import NOTHING
from core.games.table.sackson.session import CHOOSING, HINT_SLOT, PLACING, SacksonSession

_TAPS = (LEFT, RIGHT, UP, DOWN, B, SELECT, A, A, A, A)


def player(mode, session, seed=0):
    """The bot's buttons with a slip now and then; at a table, random taps."""
    chance = Random(seed)
    pilot = mode.pilot(session)
    while True:
        if not mode.family.falls or chance.random() < 0.004:
            yield from [chance.choice(_TAPS)] * chance.randint(1, 3)
            yield from [0] * chance.randint(1, 3)
        yield pilot.buttons()
        pilot.think()


def play(handset, frames, seed=0):
    game = handset.game
    buttons = player(handset.app.screen.mode, game, seed)
    for _ in range(frames):
        if game.over:
            break
        handset.run(1, next(buttons))
    return handset


def finish(handset):
    """Plays badly until the game is over."""
    game = handset.game
    falls = handset.app.screen.mode.family.falls
    for _ in range(20_000):
        if game.over:
            return handset
        handset.tap(UP if falls else _at_the_table(game))
    raise AssertionError("the game does not end")


def _at_the_table(game):
    """Sackson waits for its player, so a piece that cannot be placed is swapped for another."""
    if isinstance(game, SacksonSession):
        if game.phase == PLACING and game.verdict != LEGAL:
            return RIGHT  # off the board
        if game.phase == CHOOSING and game.focus < HINT_SLOT and game.spots[game.focus] == NOTHING:
            return RIGHT
    return A
