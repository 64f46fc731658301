"""What the two games share: the box, the board, and where a piece may lie."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.games.table.board import FLOOR, LEGAL, OUTSIDE, OVERLAP, SKY, Board
from core.games.table.box import shuffled_box
from core.games.table.fixed_list import FixedList
from core.games.table.moves import NOTHING, colour_of, form_of, make_move, make_piece, shape_of
from core.games.table.race import rules as race
from core.games.table.sackson import rules as sackson
from core.pieces import FORMS, SHAPES
from tests.core.games.table import referee
from tests.core.games.table.referee import at, board_with, contents, tower

both_judges = pytest.mark.parametrize("judge", [sackson.judge, race.judge], ids=["sackson", "race"])
both_rules = pytest.mark.parametrize(
    ("rules", "allows"),
    [(sackson, referee.sackson_allows), (race, referee.race_allows)],
    ids=["sackson", "race"],
)


@pytest.mark.parametrize("game", [sackson.Sackson, race.Race])
def test_two_to_four_players_each_have_a_board(game):
    assert [len(game(1, players).boards) for players in (2, 3, 4)] == [2, 3, 4]
    for players in (1, 5):
        with pytest.raises(ValueError, match="2 to 4"):
            game(1, players)


def test_the_box_has_116_pieces_spread_evenly():
    box = shuffled_box(1)
    assert len(box) == 116
    assert sorted(Counter(map(shape_of, box)).values()) == [16, 16, 16, 17, 17, 17, 17]
    assert sorted(Counter(map(colour_of, box)).values()) == [23, 23, 23, 23, 24]
    assert len(Counter(box)) == 35
    assert set(Counter(box).values()) == {3, 4}


def test_the_seed_orders_the_box():
    assert shuffled_box(1) == shuffled_box(1) != shuffled_box(2)


@pytest.mark.parametrize("letter", SHAPES)
def test_a_piece_turns_but_never_flips(letter):
    count = len(FORMS[SHAPES.index(letter)])
    lying = {referee.cells(at(letter, 0, 0, turn=turn)) for turn in range(count)}
    assert lying == referee.turns(letter)


@both_judges
def test_a_piece_may_go_under_an_overhang_or_into_a_closed_gap(judge):
    overhang = board_with(at("O", 0, 0), at("I", 1, 2))
    assert judge(overhang, at("O", 2, 0, colour=1)) == LEGAL
    closed = board_with(at("O", 0, 0), at("O", 4, 0), at("I", 1, 2))
    assert judge(closed, at("O", 2, 0, colour=1)) == LEGAL


def test_rows_never_clear():
    board = board_with(at("I", 0, 0), at("I", 4, 0))
    assert (board.full_rows(), board.uncovered) == (1, 80)


@both_judges
def test_a_piece_never_overlaps_nor_passes_the_sides_or_bottom(judge):
    board = board_with(at("O", 0, 0))
    assert judge(board, at("O", 1, 1, colour=1)) == OVERLAP
    assert judge(board, at("O", 6, 0)) == LEGAL
    assert judge(board, at("O", 7, 0)) == OUTSIDE
    assert judge(board, at("O", 4, -1)) == OUTSIDE


@both_judges
def test_at_least_one_cell_is_on_the_board(judge):
    assert judge(board_with(*tower()), at("I", 0, 10, colour=1, turn=1)) == LEGAL
    assert judge(board_with(*tower(), at("I", 0, 10)), at("O", 0, 11, colour=1)) == OUTSIDE


def test_the_result_counts_the_88_spaces_of_a_board_8_by_11():
    assert Board().uncovered == 88
    assert board_with(*tower(), at("I", 0, 10, turn=1)).uncovered == 88 - 21
    full = board_with(*[at("I", x, y) for x in (0, 4) for y in range(11)])
    assert (full.uncovered, full.full_rows()) == (0, 11)


def every_move(piece):
    for turn, form in enumerate(FORMS[shape_of(piece)]):
        for y in range(FLOOR - form.height + 1):
            for x in range(8):
                yield form, x, y, make_move(piece, turn, x, y)


pieces = st.builds(make_piece, st.integers(0, 6), st.integers(0, 4))
plays = st.lists(st.tuples(pieces, st.integers(0, 999)), min_size=3, max_size=22)


def random_board(rules, plays):
    board = Board()
    for piece, pick in plays:
        moves = [move for *_, move in every_move(piece) if rules.judge(board, move) == LEGAL]
        if moves and board.top >= SKY:  # in both games, a piece that sticks out is the last
            board.lay(moves[pick % len(moves)])
    return board


@both_rules
@given(plays, pieces)
def test_legal_moves_are_the_referees(rules, allows, plays, piece):
    board = random_board(rules, plays)
    covered = referee.covering(board)
    judged, generated = set(), set()
    for form, x, y, move in every_move(piece):
        if rules.judge(board, move) == LEGAL:
            judged.add(referee.cells(move))
        if rules.open_columns(board, colour_of(piece), form, y) >> x & 1:
            generated.add(referee.cells(move))
    expected = referee.spots(allows, covered, SHAPES[shape_of(piece)], colour_of(piece))
    assert judged == generated == expected
    assert board.uncovered == referee.uncovered(covered)
    assert board.full_rows() == referee.full_rows(covered)


@given(plays)
def test_lifting_a_piece_leaves_no_trace(plays):
    board = random_board(race, plays)
    while board.laid:
        board.lift()
        assert contents(board) == contents(board_with(*board.laid.snapshot()))


def test_a_copy_has_the_same_cells():
    board = board_with(at("T", 0, 0, 1), at("S", 3, 0, 4))
    copy = board_with(*tower(2))
    copy.copy(board)
    assert contents(copy) == contents(board) | {"laid": []}


def test_a_piece_lowered_from_above_meets_even_the_highest_row():
    board = board_with(*tower(), at("I", 0, 10, turn=1))
    assert board.top == 0
    assert board.landing(form_of(at("O", 0, 0)), 0, -SKY) == -2


def test_a_stored_board_whose_pieces_overlap_is_refused():
    with pytest.raises(ValueError):
        Board().restore(["laid", [at("O", 0, 0), at("O", 1, 0)]])


def test_a_fixed_list_forgets_what_is_popped():
    moves = FixedList([0] * 2)
    moves.restore([5, 6])
    assert [moves.last(), moves.pop(), moves.pop(), moves.last()] == [6, 6, 5, NOTHING]


@pytest.mark.parametrize("stored", [[1, 2, 3], [256], ["1"], 1])
def test_a_fixed_list_refuses_what_it_cannot_hold(stored):
    with pytest.raises(ValueError, match="^$"):
        FixedList(bytearray(2)).restore(stored)
