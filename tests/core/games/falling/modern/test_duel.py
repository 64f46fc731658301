from itertools import pairwise

import pytest

from core.buttons import UP, A
from core.games.falling.events import GARBAGE_ROSE
from core.games.falling.modern.duel import Duellist
from tests.core.games.falling.hands import clear, drop, give, lay, tap


def duellist(incoming=0, seed=1):
    game = Duellist(seed, {"fixed_level": 1})
    game.incoming = incoming
    return game


def sent(game):
    other = duellist()
    game.attack(other)
    return other.incoming


def garbage_holes(game, rows):
    lay(game.grid, "")
    game.incoming = rows
    drop(game)
    gaps = [row ^ game.grid.full for row in game.grid.rows[-rows:]]
    assert all(gap.bit_count() == 1 for gap in gaps)
    return gaps


@pytest.mark.parametrize("lines, rows", [(1, 0), (2, 1), (3, 2), (4, 4)])
def test_rows_for_plain_clears(lines, rows):
    game = duellist()
    clear(game, lines)
    assert sent(game) == game.sent == rows


@pytest.mark.parametrize(
    "picture, place, lines, rows",
    [
        (".#########", (0, 0, 37), 1, 0),
        ("####...... ###...#### ####.####.", (1, 4, 37), 1, 2),
        ("####...... ###...#### ####.#####", (1, 4, 37), 2, 4),
        ("##........ #......... #.######## #..####### #.########", (0, 1, 35), 3, 6),
    ],
)
def test_rows_for_spins(picture, place, lines, rows):
    game = give(duellist(), "T", *place)
    lay(game.grid, picture)
    tap(game, A, UP)
    assert (game.cleared, sent(game)) == (lines, rows)


def test_back_to_back_adds_a_row():
    game = duellist()
    clear(game, 4)
    drop(game)
    clear(game, 4)
    assert sent(game) == 4 + 5


def test_rows_for_a_combo():
    game = duellist()
    rows = []
    for _ in range(14):
        clear(game, 1)
        rows.append(sent(game))
    assert rows == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]


def test_a_perfect_clear_sends_ten_in_place_of_the_rest():
    game = give(duellist(), "I", 1, 9, 36)
    lay(game.grid, "#########. " * 4)
    drop(game)
    assert sent(game) == 10


@pytest.mark.parametrize("incoming, left, rows", [(1, 0, 3), (4, 0, 0), (7, 3, 0)])
def test_a_clear_cancels_waiting_rows_first_and_none_rise(incoming, left, rows):
    game = duellist(incoming)
    clear(game, 4)
    assert (game.incoming, sent(game), game.grid.top) == (left, rows, 39)


def test_an_attack_is_handed_over_once():
    game, other = duellist(), duellist(2)
    clear(game, 4)
    game.attack(other)
    game.attack(other)
    assert (other.incoming, other.grid.top) == (6, 40)


def test_at_most_ten_rows_rise_under_a_piece_that_clears_nothing():
    game = give(duellist(13), "O")
    game.step(UP)
    assert game.events & GARBAGE_ROSE
    assert (game.incoming, game.grid.top, game.grid.rows[28]) == (3, 28, 0b110000)


def test_the_hole_is_redrawn_for_three_rows_in_ten_and_for_each_batch():
    game = duellist()
    batches = [garbage_holes(game, 10) for _ in range(500)]
    within = [a != b for batch in batches for a, b in pairwise(batch)]
    between = [a[-1] != b[0] for a, b in pairwise(batches)]
    assert sum(within) / len(within) == pytest.approx(0.3 * 0.9, abs=0.02)
    assert sum(between) / len(between) == pytest.approx(0.9, abs=0.04)
    assert len({batch[0] for batch in batches}) == 10


@pytest.mark.parametrize("height, over", [(30, False), (31, True)])
def test_garbage_that_pushes_blocks_off_the_top_loses(height, over):
    game = give(duellist(10), "O")
    lay(game.grid, "#......... " * height)
    game.step(UP)
    assert game.over == over


def test_garbage_does_not_change_the_pieces():
    calm, buried = duellist(), duellist()
    for _ in range(20):
        garbage_holes(buried, 3)
        lay(calm.grid, "")
        drop(calm)
        assert calm.shape == buried.shape
