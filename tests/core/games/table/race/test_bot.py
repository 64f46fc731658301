from statistics import mean

import pytest

from core.games.table.choices import EASY, HARD, MEDIUM
from core.games.table.moves import NOTHING, piece_of
from core.games.table.race.bot import Racer
from core.games.table.race.rules import Race
from sim.match import play_match
from tests.core.games.table import referee
from tests.core.games.table.referee import at, board_with, tower

LADDER = pytest.mark.parametrize("players", [["hard", "medium"], ["medium", "easy"]])


def run(racer, until):
    frames = 0
    while not until():
        if action := racer.action():
            racer._game.act(0, action)
        racer.think()
        frames += 1
        assert frames < 10_000
    return frames


def give(game, *moves):
    game._box = bytearray(map(piece_of, moves)) + game._box


def fill(board, pieces):
    board_with(*[at("I", number % 2 * 4, number // 2) for number in range(pieces)], board=board)


@pytest.mark.parametrize(
    ("level", "least", "most"), [(EASY, 4, 8), (MEDIUM, 2.5, 4.5), (HARD, 1.3, 2.5)]
)
def test_hands_take_human_time_for_each_piece(level, least, most):
    game = Race(2, 2)
    fill(game.boards[1], 18)
    frames = run(Racer(game, 0, level, 2, 0, []), lambda: game.grabbed == 11)
    assert least < frames / 60 / 10 < most


def test_a_hand_carries_its_piece_a_cell_at_a_time():
    game = Race(1, 2)
    give(game, at("O", 0, 0))
    racer = Racer(game, 0, MEDIUM, 1, 0, [])
    path = []
    run(racer, lambda: path.append(game.hands[0].hovering) or game.boards[0].laid.snapshot())
    heights = [min(y for _, y in referee.cells(held)) for held in path if held != NOTHING]
    assert sorted(set(heights)) == list(range(10))
    assert heights == sorted(heights, reverse=True)


@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD])
def test_an_awkward_piece_is_unloaded_on_the_leader(level):
    game = Race(1, 3)
    fill(game.boards[2], 2)
    give(game, at("S", 0, 0))
    run(Racer(game, 0, level, 1, 0, []), lambda: game.grabbed == 2)
    assert (game.boards[0].laid.snapshot(), game.hands[2].queue.snapshot()) == (
        [],
        [piece_of(at("S", 0, 0))],
    )


def test_an_awkward_piece_that_was_unloaded_on_it_is_placed():
    game = Race(1, 2)
    game.hands[0].queue.append(piece_of(at("S", 0, 0)))
    run(Racer(game, 0, HARD, 1, 0, []), lambda: game.grabbed == 1)
    assert game.boards[0].laid.count == 1


@pytest.mark.parametrize(("level", "rushes"), [(MEDIUM, False), (HARD, True)])
def test_only_hard_rushes_to_the_top_when_it_leads(level, rushes):
    game = Race(3, 2)
    run(Racer(game, 0, level, 3, 0, []), lambda: game.over)
    assert game.winners() == [0]
    assert (game.boards[0].laid.count <= 6) == rushes


def test_hard_packs_when_it_is_behind():
    game = Race(3, 2)
    fill(game.boards[1], 18)
    run(Racer(game, 0, HARD, 3, 0, []), lambda: game.boards[0].laid.count == 10)
    assert max(y for _, y in referee.covering(game.boards[0])) < 9


def test_a_bot_thinks_again_if_it_is_overtaken_on_its_way_to_end_the_game():
    game = Race(1, 2)
    board_with(*tower(), board=game.boards[0])
    give(game, at("O", 0, 0))
    racer = Racer(game, 0, HARD, 1, 0, [])
    run(racer, lambda: racer._expects_win)
    fill(game.boards[1], 10)
    run(racer, lambda: game.boards[0].laid.count == 6)
    assert not game.over


@LADDER
def test_each_level_beats_the_one_below_in_a_short_match(players):
    assert mean(r["winners"] == [0] for r in play_match("race", players, 20, 31_000)) >= 0.65


@pytest.mark.slow
@LADDER
def test_each_level_beats_the_one_below_in_500_games(players):
    assert mean(r["winners"] == [0] for r in play_match("race", players, 500, 20_000_000)) >= 0.65
