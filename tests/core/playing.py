"""Buttons that make headway in any mode, for tests of what is stored."""

from random import Random

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B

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
    taps = (UP,) if handset.app.screen.mode.family.falls else (A,)
    while not game.over:
        handset.tap(*taps)
    return handset
