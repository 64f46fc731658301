import pytest

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.falling.modern.rules import Modern
from core.games.falling.modern.scoring import fewest_presses
from core.pieces import FORMS, SHAPES
from tests.core.games.falling.hands import give, hold, next_piece, tap

TAPS_AND_HELD_SHIFTS = ((LEFT, 1), (RIGHT, 1), (A, 1), (B, 1), (LEFT, 2), (RIGHT, 2))


def searched(letter):
    """The fewest presses for each form and column, by trying them all on the rules."""
    fewest, seen, routes = {}, set(), [()]
    for route in routes:
        game = give(Modern(1, {"delay": 1, "repeat": 0}), letter)
        for button, frames in route:
            hold(game, button, frames)
            game.step(0)
        if (game.state, game.x) not in seen:
            seen.add((game.state, game.x))
            fewest.setdefault((game.state % len(FORMS[game.shape]), game.x), len(route))
            routes += [(*route, press) for press in TAPS_AND_HELD_SHIFTS]
    return fewest


@pytest.mark.parametrize("letter", SHAPES)
def test_the_table_is_what_a_search_finds(letter):
    shape = SHAPES.index(letter)
    found = searched(letter)
    assert len(found) == sum(11 - form.width for form in FORMS[shape])
    assert {place: fewest_presses(shape, *place) for place in found} == found


@pytest.mark.parametrize(
    "presses, faults",
    [((), 0), ((LEFT, LEFT), 0), ((LEFT,) * 3, 2), ((A, A, A), 2), ((LEFT, RIGHT), 2),
     ((LEFT, RIGHT, DOWN), 0), ((LEFT, RIGHT, SELECT), 0), ((SELECT, LEFT, RIGHT), 2)],
)  # fmt: skip
def test_faults_are_the_presses_beyond_the_fewest(presses, faults):
    game = give(Modern(1, {}), "T")
    tap(game, *presses, UP)
    assert (game.faults, game.result()["keys"]) == (faults, len(presses) + 1)
    next_piece(game)
    tap(game, UP)
    assert game.result()["faults"] == faults
