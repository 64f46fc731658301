import pytest

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from core.games.table.board import LEGAL, OVERLAP, SAME_COLOUR, UNSUPPORTED
from core.games.table.choices import EASY, EMPTY, GREEDY, HARD, PERSON
from core.games.table.moves import NOTHING, piece_of, shape_of, x_of
from core.games.table.sackson import session as phases
from core.games.table.sackson.rules import ELIMINATED, FINISHED, judge
from core.games.table.sackson.session import CHOOSING, HINT_SLOT, PLACING, PLAYER_SLOTS
from core.play.rules import NO_ENTRY
from sim.match import play_match
from tests.core.games.table.referee import at, board_with, tower
from tests.core.games.table.sackson.test_rules import ended
from tests.core.games.table.test_equipment import every_move
from tests.core.games.table.thumb import carry, run, start, tap, wait_for

CARPET = (at("I", 0, 0), at("I", 4, 0))


def position(laid=(), offer=(), **options):
    """The first person's turn, with these on their board and, if any are given, these on offer."""
    session = start("sackson", 12, **options)
    board_with(*laid, board=session.game.boards[0])
    if offer:
        session.game._taken = 7 - len(offer)
        session.game.offer[:] = [NOTHING] * 7
        for move in offer:
            session.game.offer[shape_of(move)] = piece_of(move)
    wait_for(session, CHOOSING, phases.STUCK)
    return session


def go_to(session, slot):
    for _ in range(12):
        if session.focus != slot:
            tap(session, RIGHT)
    assert session.focus == slot


def play_by_hints(session):
    while session.phase != phases.ENDED:
        if session.phase == CHOOSING:
            go_to(session, HINT_SLOT)
            tap(session, A)
            wait_for(session, PLACING)
        tap(session, A)
    return session


@pytest.mark.parametrize("shape", range(7))
def test_the_cursor_starts_on_a_legal_spot_and_reaches_every_other(shape):
    session = position([at("O", 0, 0), at("O", 4, 0, 1), at("I", 1, 2, 2)])
    board = session.game.boards[0]
    go_to(session, shape)
    tap(session, A)
    assert piece_of(session.cursor) == session.game.offer[shape]
    assert judge(board, session.cursor) == LEGAL
    for *_, move in every_move(session.game.offer[shape]):
        if judge(board, move) == LEGAL:
            carry(session, move)
            assert session.verdict == LEGAL


def test_a_piece_is_placed_in_a_closed_gap_and_the_game_asks_to_be_stored():
    square = at("O", 2, 0, 1)
    session = position([at("O", 0, 0), at("O", 4, 0), at("I", 1, 2)], [square])
    tap(session, A)
    carry(session, square)
    assert session.under_control and not session.wants_storing
    tap(session, A)
    assert session.game.boards[0].laid.last() == square
    assert session.wants_storing and not session.under_control


@pytest.mark.parametrize(
    ("x", "y", "verdict"), [(5, 3, UNSUPPORTED), (2, 0, SAME_COLOUR), (1, 1, OVERLAP)]
)
def test_an_illegal_spot_has_its_reason_and_is_refused(x, y, verdict):
    session = position([at("O", 0, 0)], [at("O", 0, 0)])
    tap(session, A)
    carry(session, at("O", x, y))
    tap(session, A)
    assert (session.verdict, session.phase) == (verdict, PLACING)


def test_a_piece_slides_over_the_pile_and_holding_down_stops_on_it():
    session = position([at("O", 0, 0)], [at("O", 0, 0, 1)])
    tap(session, A)
    run(session, 60, LEFT)
    assert session.cursor == at("O", 0, 2, 1)
    run(session, 80, UP)
    assert session.cursor == at("O", 0, 10, 1)
    run(session, 80, DOWN)
    assert session.cursor == at("O", 0, 2, 1)


def test_only_a_fresh_push_at_the_right_wall_offers_to_put_the_piece_back():
    session = position()
    tap(session, A)
    run(session, 60, RIGHT)
    assert (session.phase, x_of(session.cursor)) == (PLACING, 5)
    run(session)
    tap(session, RIGHT, LEFT)
    assert (session.phase, x_of(session.cursor)) == (PLACING, 5)
    tap(session, RIGHT, A, RIGHT, A)
    assert (shape_of(session.cursor), session.game.history.snapshot()) == (1, [])


def test_a_piece_with_no_spot_is_known_and_cannot_be_taken():
    session = position(CARPET, [at("L", 0, 0, 0), at("T", 0, 0, 1)])
    assert (session.focus, session.spots[0]) == (6, NOTHING)
    tap(session, LEFT, A)
    assert (session.focus, session.phase) == (0, CHOOSING)


def test_sticking_out_asks_first():
    last = at("O", 0, 10, 1)
    session = position(tower(), [last])
    tap(session, A)
    carry(session, last)
    tap(session, A)
    assert session.phase == phases.ASKING_FINISH
    tap(session, B)
    assert (session.phase, session.game.history.snapshot()) == (PLACING, [])
    tap(session, A, A)
    assert session.game.states[0] == FINISHED


def test_a_person_who_can_use_nothing_is_told_before_going_out():
    session = position(CARPET, [at("L", 0, 0, 0)])
    run(session, 500)
    assert session.phase == phases.STUCK
    tap(session, A)
    assert session.game.states[0] == ELIMINATED
    wait_for(session, phases.ENDED)
    assert (session.entry(), session.duels()) == (NO_ENTRY, [("MEDIUM", False)])


def test_every_board_can_be_looked_at_even_while_a_bot_thinks():
    session = position(seat2=HARD, seat3=EASY, seat4=EASY)
    tap(session, UP)
    seen = []
    for _ in range(3):
        tap(session, RIGHT)
        seen.append(session.shown_player())
    assert seen == [1, 2, 3]
    tap(session, A)
    go_to(session, 0)
    tap(session, A, A)
    wait_for(session, phases.THINKING)
    tap(session, RIGHT, RIGHT)
    assert (session.phase, session.focus) == (phases.THINKING, PLAYER_SLOTS + 2)
    wait_for(session, phases.SHOWING)
    assert session.shown_player() == 1


def test_a_hint_puts_a_good_move_in_hand_and_can_be_stopped():
    session = position([at("O", 0, 0), at("O", 4, 0), at("O", 6, 0)], [at("O", 0, 0, 1)])
    go_to(session, HINT_SLOT)
    tap(session, A)
    wait_for(session, PLACING)
    assert session.cursor == at("O", 2, 0, 1)
    session = position()
    go_to(session, HINT_SLOT)
    tap(session, A, B)
    run(session, 200)
    assert session.phase == CHOOSING


@pytest.mark.parametrize("moment", [phases.THINKING, CHOOSING])
def test_undo_takes_back_the_persons_move_and_the_replies(moment):
    session = position(seat2=HARD, seat3=GREEDY)
    tap(session, B)
    assert session.phase == CHOOSING
    for _ in range(3):
        wait_for(session, CHOOSING)
        before = session.game.history.snapshot(), list(session.game.offer)
        tap(session, A, A)
    wait_for(session, moment)
    tap(session, B, B)
    assert session.game.boards[0].laid.count == 3
    tap(session, B, A)
    wait_for(session, CHOOSING)
    assert (session.game.history.snapshot(), session.game.offer) == before


def test_people_pass_the_handheld_and_cannot_undo_each_other():
    session = position(seat2=PERSON)
    tap(session, A, A)
    wait_for(session, CHOOSING)
    tap(session, B)
    assert (session.actor, session.phase) == (1, CHOOSING)
    play_by_hints(session)
    assert (session.entry(), session.duels()) == (NO_ENTRY, [])


def test_a_finished_game_waits_for_a_and_gives_its_record_and_duels():
    session = play_by_hints(position(seat2=GREEDY, seat3=EMPTY, seat4=EASY))
    assert (session.entry(), session.duels()) == (NO_ENTRY, [])
    session.helped = False
    run(session, 300)
    assert not session.over
    tap(session, A)
    result = session.result()
    assert session.over and result["frames"] == session.frames
    assert (result["players"], result["winners"]) == (["person", "greedy", "easy"], [0])
    assert session.entry() == result["uncovered"][0]
    assert session.duels() == [("GREEDY", True), ("EASY", True)]


def test_bots_alone_play_the_game_that_a_match_does():
    session = start("sackson", 8, seat1=HARD, seat2=GREEDY)
    while not session.over:
        run(session)
    (record,) = play_match("sackson", ["hard", "greedy"], 1, 8)
    assert session.result()["uncovered"] == record["uncovered"]
    assert session.game.history.count == len(record["moves"])


def test_the_house_rule_is_an_option_and_who_starts_varies():
    assert [start("sackson", house=house).game.house_rule for house in (0, 1)] == [False, True]
    assert {start("sackson", seed, seat3=EASY).actor for seed in range(9)} == {0, 1, 2}


def test_a_survey_leaves_out_the_pieces_that_are_gone_except_in_revision_1():
    def bits(revision):
        session = position(offer=[at("O", 0, 0)], revision=revision)
        return session.survey_action(session.spots).bit_length()

    assert (bits(1), bits(2)) == (71, 11)


def test_skipping_ones_own_last_move_leaves_time_to_store_it():
    session = position(CARPET, [at("L", 0, 0, 0)])
    tap(session, A, A)
    assert session.phase == phases.SHOWING
    run(session, 15)
    assert session.phase == phases.THINKING


def test_select_puts_the_piece_back_in_one_press():
    session = position()
    tap(session, RIGHT, A, UP, SELECT)
    assert (session.phase, session.focus, session.game.history.snapshot()) == (CHOOSING, 1, [])


def test_an_undo_counts_as_help_and_that_is_stored():
    session = position()
    tap(session, A, A, B, B)
    assert not session.helped
    tap(session, B, A)
    resumed = start("sackson", 12)
    resumed.restore(session.snapshot())
    assert resumed.helped


def test_finishing_behind_a_bot_sets_no_record_and_help_does_not_hide_the_loss():
    session = start("sackson")
    session.game = ended((FINISHED, CARPET), (FINISHED, tower()))
    assert session.entry() == NO_ENTRY
    session.helped = True
    assert session.duels() == [("MEDIUM", False)]


def test_start_and_select_do_nothing_at_the_offer():
    session = position()
    changes = session.changes
    tap(session, START, SELECT)
    assert session.changes == changes
