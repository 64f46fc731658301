from statistics import mean

import pytest

from core.buttons import LEFT, UP
from core.games.falling.motley.bot import MotleyPilot
from core.games.falling.motley.rules import Motley
from core.play.match import Match
from tests.core.games.falling.motley.players import bot_game
from tests.core.games.falling.motley.referee import game_with


def play(game, pieces, match=None):
    match = match or Match(game, [MotleyPilot(game)])
    while game.pieces < pieces and not game.over:
        match.run_frame()
    return game


def test_it_plays_first_the_piece_that_makes_room_for_another():
    """The L comes first, but would touch its colour anywhere until the I has cleared the row."""
    game = play(game_with("0000.... 1000000.", "L0 I2"), 7)
    assert game.clashes == 0 and game.lines


def test_it_plans_again_when_a_piece_goes_astray():
    game = Motley(3, {"clock": 0})
    match = Match(game, [MotleyPilot(game)])
    play(game, 2, match)
    while not game.under_control:
        match.run_frame()
    for button in (LEFT, UP):
        match.run_frame(button)
    assert play(game, 70, match).clean_sets >= 8


def test_it_still_drops_a_piece_that_has_nowhere_to_go():
    assert play(game_with("1.1.1.1. " * 11, "I0 O2", clock=0), 7).over


def test_it_keeps_up_with_the_clock():
    assert bot_game(1, 60, clock=1).lines >= 60


@pytest.mark.slow
def test_it_averages_500_lines_with_no_clock():
    assert mean(bot_game(seed, 600).lines for seed in range(100, 105)) >= 500
