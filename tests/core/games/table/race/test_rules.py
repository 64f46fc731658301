import pytest

from core.games.table.board import DETACHED, LEGAL
from core.games.table.box import shuffled_box
from core.games.table.moves import NOTHING, piece_of
from core.games.table.race.rules import LAST_CALL, Race, judge
from tests.core.games.table.referee import at, board_with, tower


def place(game, player, move):
    """Places the move as if its piece had been grabbed."""
    game.hands[player].piece = piece_of(move)
    game.place(player, move)


def test_everyone_plays_at_once_and_colour_means_nothing():
    game = Race(1, 3)
    for player, x in ((2, 0), (2, 2), (0, 0), (2, 4)):
        place(game, player, at("O", x, 0))
    assert [board.uncovered for board in game.boards] == [84, 88, 76]
    assert [game.lead(player) for player in range(3)] == [-8, -12, 8]


def test_a_player_grabs_one_piece_blind_and_cannot_put_it_back():
    game = Race(1, 2)
    game.grab(1)
    game.grab(0)
    assert [game.hands[1].piece, game.hands[0].piece] == list(shuffled_box(1)[:2])
    with pytest.raises(ValueError):
        game.grab(0)


def test_only_the_piece_in_hand_is_placed_and_only_legally():
    game = Race(1, 2)
    with pytest.raises(ValueError, match="not in hand"):
        game.place(0, at("O", 0, 0))
    with pytest.raises(ValueError, match="may not go there"):
        place(game, 0, at("O", 0, 1))


def test_a_piece_rests_on_the_bottom_or_shares_any_edge_but_not_just_a_corner():
    board = board_with(at("I", 0, 0, turn=1), at("I", 0, 4))
    assert judge(board, at("O", 6, 0)) == LEGAL
    assert judge(board, at("O", 3, 5)) == LEGAL  # on top
    assert judge(board, at("O", 4, 4)) == LEGAL  # at the side
    assert judge(board, at("O", 2, 2)) == LEGAL  # by its top edge
    assert judge(board_with(at("I", 7, 0, turn=1)), at("O", 5, 1)) == LEGAL
    assert judge(board, at("O", 4, 5)) == DETACHED
    assert judge(board, at("O", 6, 1)) == DETACHED


def test_unloaded_pieces_queue_in_order_behind_the_one_in_hand_and_before_the_box():
    game = Race(1, 3)
    box = shuffled_box(1)
    game.grab(2)
    for giver in (0, 1):
        game.grab(giver)
        game.unload(giver, 2)
        assert game.hands[giver].piece == NOTHING
    held = [game.hands[2].piece]
    for x in (0, 2, 4):
        place(game, 2, at("O", x, 0))
        game.grab(2)
        held.append(game.hands[2].piece)
    assert held == list(box[:4])
    assert game.can_unload(2)


def test_an_unloaded_piece_cannot_be_passed_on_nor_any_piece_to_oneself():
    game = Race(1, 3)
    game.grab(0)
    with pytest.raises(ValueError):
        game.unload(0, 0)
    game.unload(0, 1)
    game.grab(1)
    with pytest.raises(ValueError):
        game.unload(1, 2)


@pytest.mark.parametrize(("last", "covered"), [(at("I", 0, 10), 4), (at("O", 0, 10), 2)])
def test_the_game_ends_the_moment_row_11_is_covered_sticking_out_or_not(last, covered):
    game = Race(1, 2)
    for move in tower():
        place(game, 0, move)
    game.grab(1)
    assert not game.over
    place(game, 0, last)
    assert game.over and game.boards[0].uncovered == 68 - covered
    assert not game.can_unload(1) and not game.can_grab(0)
    with pytest.raises(ValueError):
        place(game, 1, at("O", 0, 0))


@pytest.mark.parametrize(("pieces", "winners"), [(5, [0]), (6, [0, 1]), (7, [1])])
def test_fewest_uncovered_wins_whoever_ends_it_so_a_piece_ahead_can_rush(pieces, winners):
    game = Race(1, 2)
    for number in range(pieces):
        place(game, 1, at("I", number % 2 * 4, number // 2))
    for move in [*tower(), at("I", 0, 10)]:
        place(game, 0, move)
    assert game.winners() == winners


def test_the_game_ends_when_the_box_is_empty_and_nothing_is_left_to_place():
    game = Race(1, 2)
    game.grabbed = 113
    game.grab(0)
    game.unload(0, 1)
    game.grab(0)
    place(game, 0, at("O", 0, 0))
    game.grab(0)
    place(game, 0, at("O", 2, 0))
    assert not game.can_grab(0) and not game.over
    game.grab(1)
    place(game, 1, at("O", 0, 0))
    assert game.winners() == [0]


def two_rows():
    return [at("O", x, 0) for x in range(0, 8, 2)]


def test_under_the_house_rule_full_rows_come_before_spaces():
    for by_rows, ranks in ((False, [1, 3, 2]), (True, [3, 2, 1])):
        game = Race(1, 3, by_rows)
        board_with(*tower(), at("O", 4, 0), board=game.boards[0])
        board_with(*two_rows(), board=game.boards[1])
        board_with(*two_rows(), at("O", 0, 2), board=game.boards[2])
        assert game.ranks() == ranks
        assert [game.lead(player) > 0 for player in range(3)] == [rank == 1 for rank in ranks]


def called():
    game = Race(1, 2, by_rows=True)
    for board in game.boards:
        board_with(*tower(), board=board)
    place(game, 0, at("O", 0, 10))
    return game


def test_under_the_house_rule_the_top_stops_one_player_and_the_rest_have_a_last_call():
    game = called()
    assert [game.can_grab(player) for player in (0, 1)] == [False, True]
    for _ in range(LAST_CALL):
        assert not game.over
        game.tick()
    assert game.over


def test_the_last_call_ends_once_everyone_has_stopped():
    game = called()
    place(game, 1, at("O", 0, 10))
    assert game.over


def test_a_stored_race_with_a_stopped_player_and_no_last_call_is_refused():
    game = called()
    Race(1, 2, by_rows=True).restore(game.snapshot())
    game.ends_in = 0
    with pytest.raises(ValueError):
        Race(1, 2, by_rows=True).restore(game.snapshot())


def test_a_stored_game_cannot_hold_more_pieces_than_have_left_the_box():
    game = Race(1, 2)
    game.grab(0)
    game.unload(0, 1)
    Race(1, 2).restore(game.snapshot())
    game.grabbed = 0
    with pytest.raises(ValueError):
        Race(1, 2).restore(game.snapshot())
