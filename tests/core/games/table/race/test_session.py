from core.buttons import DOWN, LEFT, RIGHT, A, B
from core.games.table.board import DETACHED
from core.games.table.choices import EASY, HARD, MEDIUM
from core.games.table.moves import NOTHING, piece_of
from core.games.table.race.session import EMPTY_HANDED, ENDED, PLACING, READY, UNLOADING
from tests.core.games.table.referee import at, board_with
from tests.core.games.table.thumb import run, start, tap, wait_for


def grab(session):
    wait_for(session, EMPTY_HANDED)
    tap(session, A)
    wait_for(session, PLACING, ENDED)
    return session


def push_past_wall(session):
    run(session, 40, RIGHT)
    run(session)
    tap(session, RIGHT)


def test_nobody_starts_early():
    session = start("race", seat2=HARD)
    while session.phase == READY:
        assert session.game.grabbed == 0 and session.under_control
        tap(session, A)


def test_a_grabbed_piece_hovers_until_it_is_lowered_and_placed():
    session = grab(start("race"))
    tap(session, A)
    assert (session.verdict, session.game.boards[0].uncovered) == (DETACHED, 88)
    run(session, 60, DOWN)
    tap(session, A)
    assert (session.phase, session.game.boards[0].uncovered) == (EMPTY_HANDED, 84)


def test_a_grabbed_piece_arrives_clear_of_a_tall_pile():
    session = start("race")
    board_with(*[at("O", 3, y) for y in range(0, 10, 2)], board=session.game.boards[0])
    session.game.hands[0].queue.append(piece_of(at("T", 0, 0)))
    assert grab(session).cursor == at("T", 3, 10)


def test_a_piece_is_unloaded_on_the_chosen_opponent():
    session = grab(start("race", seat3=EASY, seat4=EASY))
    piece = piece_of(session.cursor)
    push_past_wall(session)
    tap(session, RIGHT, RIGHT, RIGHT, LEFT, A)
    assert [hand.queue for hand in session.game.hands] == [[], [], [piece], []]
    assert session.held_by(0) == NOTHING


def test_unloading_can_be_called_off():
    session = grab(start("race"))
    for button in (B, LEFT):
        push_past_wall(session)
        assert session.phase == UNLOADING
        tap(session, button)
        assert session.phase == PLACING


def test_a_piece_from_the_queue_comes_first_and_cannot_be_unloaded():
    session = start("race")
    session.game.hands[0].queue.append(9)
    push_past_wall(grab(session))
    assert (piece_of(session.cursor), session.phase) == (9, PLACING)


def test_a_quick_person_wins_by_rushing():
    session = start("race", seat2=MEDIUM)
    while grab(session).phase != ENDED:
        while session.verdict == DETACHED:
            run(session, 1, DOWN)
        tap(session, A)
        if session.game.over:
            break
    run(session, 60)
    assert session.over and not session.under_control
    assert session.duels() == [("MEDIUM", True)]
    assert session.entry() == session.result()["uncovered"][0] < 88


def test_the_bots_do_not_wait():
    session = start("race", seat2=HARD, seat3=EASY)
    wait_for(session, ENDED)
    assert session.result()["winners"] == [1]
    assert session.duels() == [("HARD", False), ("EASY", False)]
