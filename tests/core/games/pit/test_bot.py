import pytest

from core.games.pit.bot.judge import Judge
from core.games.pit.bot.pilot import Pilot
from core.games.pit.pieces import BASIC
from core.games.pit.rules import SETUPS, Pit
from core.play.match import Match

BLOCKOUT_II = 1835  # its bot's mean cubes in a 3x3x6 pit with the basic set


def played(game, cubes):
    match = Match(game, [Pilot(game)])
    while not game.over and game.cubes < cubes:
        match.run_frame()
    return game


@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_it_keeps_clearing_layers_at_the_top_speed(setup):
    game = played(Pit(2, *setup, level=10), 250)
    assert not game.over
    assert game.cleared * game.side**2 > 0.6 * game.cubes


def test_a_gap_costs_more_than_the_same_cubes_without_one():
    judge = Judge(3, 6)
    assert judge.cost([0o007, 0o011]) > judge.cost([0o017, 0o001])


@pytest.mark.slow
def test_it_averages_twice_blockout_iis_cubes():
    """Each game is stopped at three times that figure, which can only lower the mean."""
    games = [played(Pit(seed, 3, 6, BASIC), 3 * BLOCKOUT_II) for seed in range(500, 505)]
    assert sum(game.cubes for game in games) / len(games) >= 2 * BLOCKOUT_II
