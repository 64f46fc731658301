from core.games import catalog as modes
from tests.core.games.falling.hands import clear


def test_garbage_goes_both_ways():
    game = modes.find("versus").session(1, {})
    clear(game, 4)
    clear(game.rival, 2)
    game.step(0)
    game.think()
    assert (game.rival.incoming, game.incoming) == (4, 1)
