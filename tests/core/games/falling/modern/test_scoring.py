import pytest

from core.games.falling.modern.scoring import FULL_SPIN, MINI_SPIN, NO_SPIN, Scorer


def points(*locks):
    """Each lock is lines, or (lines, spin), or (lines, spin, perfect)."""
    scorer = Scorer()
    locks = [(lock,) if isinstance(lock, int) else lock for lock in locks]
    return [scorer.judge(*lock, *(NO_SPIN, False)[len(lock) - 1 :]) for lock in locks]


@pytest.mark.parametrize(
    "spin, table",
    [(NO_SPIN, (0, 100, 300, 500, 800)), (MINI_SPIN, (100, 200, 400)),
     (FULL_SPIN, (400, 800, 1200, 1600))],
)  # fmt: skip
def test_points_for_a_lock_on_its_own(spin, table):
    assert tuple(points((lines, spin))[0] for lines in range(len(table))) == table


def test_the_perfect_clear_bonus_is_added():
    totals = [points((lines, NO_SPIN, True))[0] for lines in (1, 2, 3, 4)]
    assert totals == [100 + 800, 300 + 1200, 500 + 1800, 800 + 2000]


def test_a_back_to_back_four_in_a_combo_with_a_perfect_clear():
    assert points(4, (4, NO_SPIN, True))[1] == 1200 + 50 + 3200


def test_fours_and_spins_that_clear_keep_the_chain():
    assert points(4, 0, (1, MINI_SPIN), 0, (2, FULL_SPIN), 0, 4)[::2] == [800, 300, 1800, 1200]


@pytest.mark.parametrize("lines", [1, 2, 3])
def test_a_plain_clear_breaks_the_chain(lines):
    assert points(4, 0, lines, 0, 4)[-1] == 800


def test_a_spin_that_clears_nothing_neither_starts_nor_breaks_the_chain():
    assert points((0, FULL_SPIN), 4, (0, FULL_SPIN), 4) == [400, 800, 400, 1200]


def test_a_combo_grows_until_a_piece_clears_nothing():
    assert points(1, 1, 2, 0, 1) == [100, 150, 400, 0, 100]


def test_the_tally_for_the_results():
    scorer = Scorer()
    for lines, spin in [(4, NO_SPIN), (2, FULL_SPIN), (1, NO_SPIN), (0, MINI_SPIN), (1, NO_SPIN)]:
        scorer.judge(lines, spin, False)
    assert (scorer.spins, scorer.back_to_backs, scorer.longest_combo) == (2, 1, 2)
