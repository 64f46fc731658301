import pytest

from core.buttons import RIGHT, A
from core.draw.page import wrapped
from core.games.catalog import GAMES
from sim.tools.handset import Handset

SEVERAL = [game for game in GAMES if len(game.modes) > 1]


@pytest.mark.parametrize("game", SEVERAL, ids=lambda game: game.title)
def test_each_mode_is_explained_in_one_line_of_its_own(game):
    handset = Handset().tap(A).pick(game.title)
    shown = {handset.tap(RIGHT).run().app.shell.screen._help for _ in game.modes}
    assert len(shown) == len(game.modes)
    assert all(text and len(wrapped(text, 128)) == 1 for text in shown)
