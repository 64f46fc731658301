import pytest

from core.games.table.board import LEGAL, SAME_COLOUR, UNSUPPORTED
from core.games.table.box import shuffled_box
from core.games.table.moves import NOTHING, colour_of, piece_of, shape_of
from core.games.table.sackson.rules import ELIMINATED, FINISHED, PLAYING, Sackson, judge
from core.pieces import SHAPES
from tests.core.games.table.referee import at, board_with, contents, tower
from tests.core.games.table.test_equipment import every_move

CARPET = (at("I", 0, 0), at("I", 4, 0))  # no piece of colour 0 fits on this


def play(game, move):
    """Plays the move as if its piece had been turned up."""
    game.offer[shape_of(move)] = piece_of(move)
    game.play(move)


def offer_only(game, *moves):
    game.offer[:] = [NOTHING] * 7
    for move in moves:
        game.offer[shape_of(move)] = piece_of(move)


def play_lowest(game):
    board = game.boards[game.player]
    offered = [piece for piece in game.offer if piece != NOTHING]
    moves = [move for piece in offered for *_, move in every_move(piece)]
    legal = [move for move in moves if judge(board, move) == LEGAL]
    game.play(max(legal)) if legal else game.eliminate()


def test_one_of_each_shape_is_turned_up_in_a_colour_that_is_a_surprise():
    offers = [Sackson(seed, 2).offer for seed in range(40)]
    assert all([shape_of(piece) for piece in offer] == list(range(7)) for offer in offers)
    for shape in range(7):
        assert {colour_of(offer[shape]) for offer in offers} == set(range(5))


def test_a_new_set_comes_only_when_all_seven_are_gone_and_turns_run_on():
    game = Sackson(1, 3)
    seen = []
    for _ in range(9):
        seen.append((game.player, 7 - game.offer.count(NOTHING)))
        assert game.offered() == seen[-1][1]
        play_lowest(game)
    assert seen == [(0, 7), (1, 6), (2, 5), (0, 4), (1, 3), (2, 2), (0, 1), (1, 7), (2, 6)]


@pytest.mark.parametrize("letter", SHAPES)
def test_any_piece_on_offer_may_be_taken_but_no_other(letter):
    game = Sackson(1, 2)
    colour = colour_of(game.offer[SHAPES.index(letter)])
    with pytest.raises(ValueError, match="not on offer"):
        game.play(at(letter, 0, 0, (colour + 1) % 5))
    game.play(at(letter, 0, 0, colour))
    with pytest.raises(ValueError, match="not on offer"):
        game.play(at(letter, 0, 0, colour))


def test_there_is_no_passing_and_an_illegal_move_changes_nothing():
    game = Sackson(1, 2)
    with pytest.raises(ValueError):
        game.play(NOTHING)
    with pytest.raises(ValueError, match="must play"):
        game.eliminate()
    with pytest.raises(ValueError, match="may not go there"):
        play(game, at("O", 0, 1))
    assert (game.player, game.history.snapshot()) == (0, [])


def test_the_supply_cannot_run_out():
    box = shuffled_box(1)
    sets = min(sum(shape_of(piece) == shape for piece in box) for shape in range(7))
    assert (sets - 1) * 7 >= 4 * 22


def test_sets_come_out_of_the_box():
    game = Sackson(5, 4)
    while not game.over:
        play_lowest(game)
    played = [piece_of(move) for move in game.history.snapshot() if move != NOTHING]
    assert len(played) > 40
    assert all(played.count(piece) <= shuffled_box(5).count(piece) for piece in played)


def test_support_is_the_bottom_or_one_cell_directly_above_a_piece():
    board = board_with(at("O", 0, 0), at("I", 1, 2), at("I", 4, 3))
    assert judge(board, at("I", 4, 0, 1)) == LEGAL
    assert judge(board_with(at("O", 0, 0)), at("I", 1, 2, 1)) == LEGAL
    assert judge(board_with(at("O", 0, 0)), at("I", 2, 1, 1)) == UNSUPPORTED  # at the side
    assert judge(board, at("O", 6, 1, 1)) == UNSUPPORTED  # hanging


@pytest.mark.parametrize(("x", "verdict"), [(1, SAME_COLOUR), (2, SAME_COLOUR), (3, LEGAL)])
def test_a_piece_may_not_touch_its_own_colour_even_at_a_corner(x, verdict):
    board = board_with(at("O", 0, 0, 3), at("O", 3, 0, 1))
    assert judge(board, at("O", x, 2, 3)) == verdict
    assert judge(board, at("O", x, 2, 2)) == LEGAL


def test_a_player_who_can_use_nothing_is_eliminated_and_takes_no_piece():
    game = Sackson(1, 3)
    board_with(*CARPET, board=game.boards[0])
    offer_only(game, at("O", 0, 0), at("T", 0, 0))
    game.eliminate()
    assert game.states == [ELIMINATED, PLAYING, PLAYING]
    game.play(at("O", 0, 0))
    game.play(at("T", 0, 0))
    assert game.player == 1


def test_a_player_who_can_play_only_by_sticking_out_must_play():
    game = Sackson(1, 2)
    board_with(*[at("I", x, y) for x in (0, 4) for y in range(10)], board=game.boards[0])
    offer_only(game, at("O", 0, 0, 1))
    with pytest.raises(ValueError, match="must play"):
        game.eliminate()


def test_sticking_out_finishes_that_player_and_the_cells_on_the_board_count():
    game = Sackson(1, 2)
    board_with(*tower(), board=game.boards[0])
    play(game, at("O", 0, 10, 1))
    assert (game.states, game.over) == ([FINISHED, PLAYING], False)
    assert game.boards[0].uncovered == 88 - 22
    play_lowest(game)
    assert game.player == 1


def test_covering_row_11_without_sticking_out_finishes_nobody():
    game = Sackson(1, 2)
    board_with(*tower(), board=game.boards[0])
    play(game, at("I", 0, 10, 1))
    assert game.states == [PLAYING, PLAYING]


def test_covering_all_88_spaces_finishes_a_player():
    game = Sackson(1, 2)
    board_with(*[at("I", x, y) for y in range(11) for x in (0, 4)][:-1], board=game.boards[0])
    play(game, at("I", 4, 10, 1))
    assert (game.states[0], game.boards[0].uncovered) == (FINISHED, 0)


def ended(*players, house_rule=False):
    game = Sackson(1, len(players), house_rule=house_rule)
    for player, (state, moves) in enumerate(players):
        game.states[player] = state
        board_with(*moves, board=game.boards[player])
    game.over = True
    return game


TWO_SQUARES = tower()[:2]


def test_the_game_ends_only_when_nobody_is_left_playing():
    game = Sackson(2, 3)
    while PLAYING in game.states:
        assert not game.over and game.winners() == []
        play_lowest(game)
    assert game.over and game.winners()
    with pytest.raises(ValueError):
        game.eliminate()


def test_the_fewest_uncovered_spaces_wins():
    assert ended((FINISHED, CARPET), (FINISHED, tower())).winners() == [1]


def test_a_tie_goes_to_the_most_full_rows_and_then_is_shared():
    assert ended((FINISHED, TWO_SQUARES), (FINISHED, CARPET)).winners() == [1]
    game = ended((FINISHED, CARPET), (FINISHED, TWO_SQUARES), (FINISHED, CARPET))
    assert (game.winners(), game.ranks()) == ([0, 2], [1, 3, 1])


def test_the_eliminated_rank_last_unless_all_are_or_the_house_rule_is_on():
    players = (ELIMINATED, tower()), (FINISHED, CARPET)
    assert ended(*players).winners() == [1]
    assert ended(*players, house_rule=True).winners() == [0]
    assert ended((ELIMINATED, CARPET), (ELIMINATED, tower())).winners() == [1]


@pytest.mark.parametrize("seed", range(3))
def test_every_turn_can_be_taken_back_or_restored(seed):
    def position(game):
        return [game.player, game.over, *game.offer, *game.states, *map(repr, layers(game))]

    def layers(game):
        return [contents(board) for board in game.boards]

    game, copy = Sackson(seed, 4, 1), Sackson(seed, 4, 1)
    positions = []
    while not game.over:
        positions.append(position(game))
        play_lowest(game)
        copy.restore(game.snapshot())
        assert position(copy) == position(game)
    while positions:
        game.take_back()
        assert position(game) == positions.pop()


def test_every_player_can_cover_all_88_spaces():
    game = Sackson(1, 2)
    for y in range(11):
        for x in (0, 0, 4, 4):
            play(game, at("I", x, y, colour=y % 2 * 2 + x // 4))
    assert game.over and game.winners() == [0, 1]
