"""Ways to set up a game of Pit, and to press its buttons."""

from core.games.pit.pieces import FLAT
from core.games.pit.rules import Pit
from tests.core.games.pit.referee import cells, listed, orientations

CUBE = "000"
DOMINO = "000 010"
BAR = "000 010 020"
CORNER = "000 100 010"
T = "000 100 200 110"
SCREW = "000 001 010 110"


def stack_up(game, stack):
    game.layers[:] = [0] * game.depth
    for x, y, z in stack:
        game.layers[z] |= 1 << game.side * y + x
    game._measure()


def floor(side, z=0, but=""):
    return {(x, y, z) for x in range(side) for y in range(side)} - cells(but)


def dealt(piece, side=5, depth=12, which=FLAT, level=0, stack=(), game=None):
    """A game in which that piece has just entered."""
    game = game or Pit(1, side, depth, which, level)
    stack_up(game, stack)
    bodies = [orientations(body) for body, _ in listed(which, game.side)]
    game.shape = bodies.index(orientations(cells(piece)))
    game._enter()
    game.wait = 0
    return game


def tap(game, *presses):
    for press in presses:
        game.step(press)
        game.step(0)
    return game


def frames_until(game, done):
    for frames in range(1, 100_000):
        game.step(0)
        if done():
            return frames
    raise AssertionError("it never happened")


def settled(game):
    """Until the next piece has entered, or could not."""
    pieces = game.pieces
    frames_until(game, lambda: game.pieces > pieces and (game.under_control or game.over))
    return game
