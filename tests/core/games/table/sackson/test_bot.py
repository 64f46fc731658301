from statistics import mean

import pytest

from core.games.table.bot.costs import height_cost
from core.games.table.bot.search import Search
from core.games.table.choices import EASY, GREEDY, HARD, MEDIUM
from core.games.table.moves import NOTHING, colour_of, piece_of, shape_of
from core.games.table.sackson.bot import SacksonBot
from core.games.table.sackson.rules import Sackson, open_columns
from core.pieces import SHAPES
from sim.match import play_match, tally
from tests.core.games.table import referee
from tests.core.games.table.referee import at, board_with


def decide(game, level, seed=1):
    bot = SacksonBot(game, seed)
    bot.start(level)
    while not bot.done():
        bot.think()
    return bot.move


def positions(seed, players=2, level=GREEDY):
    game = Sackson(seed, players)
    while not game.over:
        yield game
        move = decide(game, level, seed)
        game.eliminate() if move == NOTHING else game.play(move)


def legal_spots(game, piece):
    covered = referee.covering(game.boards[game.player])
    return referee.spots(referee.sackson_allows, covered, SHAPES[shape_of(piece)], colour_of(piece))


def reduce_offer(game, *moves):
    game._taken = 7 - len(moves)
    game.offer[:] = [NOTHING] * 7
    for move in moves:
        game.offer[shape_of(move)] = piece_of(move)


def share_won(better, worse, games, seed):
    return mean(r["winners"] == [0] for r in play_match("sackson", [better, worse], games, seed))


def test_a_search_sees_each_of_the_referees_spots_once():
    search = Search(open_columns, 1, 200)
    for game in positions(3):
        piece = max(game.offer)
        search.start(piece, 0, 200)
        while not search.advance(game.boards[game.player], height_cost):
            pass
        found = [referee.cells(choice & 0x7FFF) for choice in search.best[: search.count]]
        assert sorted(found, key=sorted) == sorted(legal_spots(game, piece), key=sorted)
        assert game.can_use(piece) == bool(found)
        assert search.best == sorted(search.best)


def test_greedy_takes_the_lowest_summed_height():
    def height(cells):
        return sum(y for _, y in cells)

    for game in positions(4):
        spots = [s for piece in game.offer if piece != NOTHING for s in legal_spots(game, piece)]
        if spots:
            assert height(referee.cells(decide(game, GREEDY))) == min(map(height, spots))


def test_greedy_breaks_ties_at_random():
    game = Sackson(1, 2)
    assert len({decide(game, GREEDY, seed) for seed in range(60)}) == 5  # a flat I, anywhere


def test_greedy_against_itself_leaves_about_15_uncovered_and_often_goes_out():
    players = tally(["greedy", "greedy"], play_match("sackson", ["greedy", "greedy"], 60, 1))
    assert 12 < sum(player.uncovered for player in players) / 120 < 19
    assert 0.14 < sum(player.eliminated for player in players) / 120 < 0.3


@pytest.mark.parametrize("level", [GREEDY, EASY, MEDIUM, HARD])
def test_a_bot_sees_only_what_is_turned_up_and_disturbs_nothing(level):
    for game in positions(5, 3):
        before = repr([vars(board) for board in game.boards]), list(game.offer)
        move = decide(game, level)
        piles = game._piles
        game._piles = None
        assert decide(game, level) == move
        game._piles = piles
        assert (repr([vars(board) for board in game.boards]), game.offer) == before


def test_hard_leaves_the_opponent_what_they_cannot_use():
    game = Sackson(1, 2)
    board_with(at("I", 0, 0), at("I", 4, 0), board=game.boards[1])
    reduce_offer(game, at("I", 0, 0, 0), at("S", 0, 0, 1))
    assert SHAPES[shape_of(decide(game, MEDIUM))] == "I"
    assert SHAPES[shape_of(decide(game, HARD))] == "S"


def test_hard_keeps_room_for_the_colours_still_to_come():
    game = Sackson(1, 2)
    board_with(at("I", 0, 0, 0), board=game.boards[0])
    reduce_offer(game, at("I", 0, 0, 1), at("O", 0, 0, 0), at("T", 0, 0, 0))
    game.boards[0].lay(decide(game, HARD))
    laid = piece_of(game.boards[0].laid.last())
    assert all(game.can_use(piece) for piece in game.offer if piece not in (NOTHING, laid))


def test_hard_makes_its_last_piece_cover_the_most():
    game = Sackson(1, 2)
    board_with(*[at("I", x, y) for x in (0, 4) for y in range(10)], board=game.boards[0])
    reduce_offer(game, at("T", 0, 0, 1))
    assert sum(y == 10 for _, y in referee.cells(decide(game, HARD))) == 3


def test_a_hard_thought_takes_few_slices():
    slices = []
    for game in positions(6, level=HARD):
        bot = SacksonBot(game, 1)
        bot.start(HARD)
        while not bot.done():
            bot.think()
        slices.append(bot.slices)
    assert sorted(slices)[len(slices) // 2] <= 55
    assert max(slices) <= 110


@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [("hard", "greedy", 0.85), ("hard", "medium", 0.6), ("medium", "easy", 0.6)],
)
def test_each_level_beats_the_one_below_in_a_short_match(better, worse, least):
    assert share_won(better, worse, 30, 31_000) >= least


@pytest.mark.slow
@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [("hard", "greedy", 0.9), ("hard", "medium", 0.65), ("medium", "easy", 0.65)],
)
def test_each_level_beats_the_one_below_in_500_games(better, worse, least):
    assert share_won(better, worse, 500, 20_000_000) >= least
