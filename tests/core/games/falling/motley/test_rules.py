from collections import Counter
from random import Random

import pytest

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from core.games.falling.events import DROPPED, FELL, LOCKED, SHIFTED
from core.games.falling.motley.bot import MotleyPilot
from core.games.falling.motley.rules import LOCK_DELAY, TAKEN, Motley
from core.pieces import SHAPES
from tests.core.games.falling.hands import cells, frames_of, hold, next_piece, tap
from tests.core.games.falling.motley.players import colour_blind_game
from tests.core.games.falling.motley.referee import (
    Referee,
    cells_of,
    drop_at,
    game_with,
    marked,
    picture_of,
)

SOLID = "======== "


def letter(game):
    return SHAPES[game.shape]


def test_the_well_is_eight_wide_and_eleven_high():
    tower = "11...... " * 9
    assert not drop_at(game_with(tower, "O0 T1"), 0).over
    game = game_with("11...... " * 10, "O0 T1")
    game.y = 0
    assert drop_at(game, 0).over
    game = game_with(offer="O0")
    hold(game, RIGHT, 60)
    assert game.x == 6


def test_a_full_row_clears_and_colours_come_down_with_their_rows():
    game = drop_at(game_with("3....... 1122....", "I0 T1"), 4)
    assert (picture_of(game), game.lines, game.score) == ("3.......", 1, 100 + 10)


def test_a_set_is_one_of_each_shape_in_colours_drawn_evenly_and_apart():
    offers = [Motley(seed, {}).offer for seed in range(1500)]
    pairs = Counter((offer[0], offer[6]) for offer in offers)
    assert {len(offer) for offer in offers} == {7}
    assert set(pairs) == {(a, b) for a in range(5) for b in range(5)}
    assert 35 < min(pairs.values()) <= max(pairs.values()) < 90


def test_picking_goes_round_what_is_left():
    game = game_with(offer="L0 I1 T2")
    seen = []
    for _ in range(4):
        seen.append(letter(game))
        tap(game, SELECT)
    assert seen == list("LITL")


def test_a_new_set_comes_only_when_all_seven_are_gone():
    game = game_with(offer="I0 O1")
    drop_at(game, 0)
    assert list(game.offer) == [TAKEN] * 3 + [1] + [TAKEN] * 3
    tap(game, SELECT)
    assert letter(game) == "O"
    assert TAKEN not in drop_at(game, 6).offer


def test_a_picked_piece_takes_the_old_ones_place_and_gains_no_time():
    picking, waiting = game_with(), game_with()
    for game in (picking, waiting):
        tap(game, LEFT, LEFT)
        hold(game, 0, 400)
    tap(picking, *[SELECT] * 8)
    hold(waiting, 0, 16)
    assert (letter(picking), picking.x, picking.y) == ("J", 0, waiting.y)
    assert frames_of(picking, 0, 100, FELL) == frames_of(waiting, 0, 100, FELL)


def test_a_picked_piece_is_moved_clear_of_the_wall_and_the_stack():
    game = game_with("....11..", "I0 O2", clock=0)
    tap(game, SELECT)
    hold(game, RIGHT, 30)
    hold(game, DOWN, 30)
    tap(game, SELECT)
    assert cells(game) == {(x, 10) for x in range(4, 8)}


def test_a_pick_and_a_turn_pressed_between_pieces_are_kept():
    game = game_with()
    tap(game, UP, SELECT, A)
    next_piece(game)
    assert (letter(game), game.state) == ("I", 1)


@pytest.mark.parametrize(
    "picture, x, clashes",
    [
        ("0.......", 0, 1),  # under it
        ("0.......", 1, 1),  # beside it
        ("011.....", 1, 1),  # at a corner
        (".110....", 1, 1),
        ("0....... 1....... 1.......", 1, 1),  # at an upper corner
        ("0.......", 2, 0),
        ("1....... 0.......", 0, 0),
        ("0.......", 6, 0),  # rows do not wrap round
        ("1234....", 1, 0),
    ],
)
def test_a_piece_that_locks_touching_its_colour_raises_two_solid_rows(picture, x, clashes):
    game = drop_at(game_with(picture, "O0 T1"), x)
    assert game.clashes == clashes
    assert game.solid == picture_of(game).count("========") == 2 * clashes


def test_two_rows_rise_however_many_cells_meet():
    game = drop_at(game_with("0..0.... 0..0....", "O0 T1"), 1)
    assert picture_of(game) == "0000.... 0000.... ======== ========"


def test_no_line_clears_a_solid_row():
    game = drop_at(game_with("1122.... " + SOLID * 2, "I0 T1"), 4)
    assert (picture_of(game), game.lines) == ("======== ========", 1)


def test_a_clash_counts_even_if_its_row_clears():
    game = drop_at(game_with("1100....", "I0 T1"), 4)
    assert (picture_of(game), game.lines) == ("======== ========", 1)


def test_colours_that_meet_as_rows_come_down_do_no_harm():
    game = drop_at(game_with("3....... 1122.... 3444444.", "I0 T1"), 4)
    assert (picture_of(game), game.clashes) == ("3....... 3444444.", 0)


@pytest.mark.parametrize(
    "picture, left",
    [
        (SOLID * 4, "0000.... ======== ========"),
        ("1....... 2....... 3.3.....", "0000.... 1......."),
        ("", ""),
    ],
)
def test_a_clean_set_takes_the_two_lowest_rows_away_but_they_are_not_lines(picture, left):
    game = drop_at(game_with(picture, "I0"), 0)
    assert (picture_of(game), game.lines) == (left, 0)


def test_a_set_with_a_clash_takes_none_away_and_the_next_starts_clean():
    game = drop_at(drop_at(game_with("0....... " + SOLID * 2, "I0 O1"), 1), 6)
    assert (game.solid, game.clean_sets, game.is_clean) == (4, 0, True)


def test_solid_rows_that_lift_the_stack_over_the_rim_end_the_game():
    game = drop_at(game_with("1....... " * 9 + "1.....0.", "O0 T1"), 6)
    assert game.over and not game.won


def test_a_piece_over_the_rim_is_saved_by_its_own_line():
    game = game_with("11..1111 " + "1.111111 " * 10, "O0 I2")
    tap(game, LEFT, SELECT)
    assert letter(game) == "O"
    assert not drop_at(game, 2).over and game.lines == 1


def test_the_game_ends_only_if_nothing_on_offer_can_enter():
    tower = "...1.... " * 11
    assert letter(game_with(tower, "L0 I2")) == "I"
    assert game_with(tower, "L0 T2").over


def test_a_row_of_all_five_colours_scores_more_and_points_go_by_level():
    game = drop_at(game_with("1234....", "I0 T1", level=3), 4)
    assert (game.motley_rows, game.score) == (1, 3 * 600 + 10)


@pytest.mark.parametrize("streak, points", [(0, 200), (2, 600), (9, 1000)])
def test_clean_sets_pay_more_in_a_streak(streak, points):
    game = game_with("", "I0")
    game.streak = streak
    assert drop_at(game, 0).score == points + 10


@pytest.mark.parametrize("level, offer, falls", [(1, "L0", [144, 192]), (10, "L0", [30, 40])])
def test_a_piece_waits_and_then_falls_at_its_levels_speed(level, offer, falls):
    assert frames_of(game_with("", offer, level=level), 0, 200, FELL)[:2] == falls
    assert frames_of(Motley(1, {"level": level}), 0, 300, FELL)[0] == 2 * falls[0]


def test_with_no_clock_a_piece_neither_falls_nor_locks():
    game = game_with(clock=0)
    assert not frames_of(game, 0, 1000, FELL)
    assert not frames_of(game, DOWN, 200, LOCKED)
    assert game.y == 10


def test_a_piece_at_rest_can_be_tucked_but_not_kept_for_ever():
    game = game_with("11...... 1.......", "L0 J0")
    hold(game, DOWN, 20)
    hold(game, 0, LOCK_DELAY - 5)
    tap(game, LEFT)
    assert game.x == 1
    tap(game, *[RIGHT, SELECT, A, LEFT] * 40)
    assert game.pieces > 5


def test_a_held_direction_repeats():
    assert frames_of(game_with(offer="O0"), LEFT, 30, SHIFTED) == [1, 11, 14]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("wall", [LEFT, RIGHT])
@pytest.mark.parametrize("turn", [A, B])
def test_every_piece_turns_at_a_wall_and_on_the_floor(shape, wall, turn):
    game = game_with(offer=shape + "0", clock=0)
    for turns in range(1, 9):
        hold(game, wall | DOWN * (turns > 4), 30)
        tap(game, turn)
        assert game.state == turns * (1 if turn == A else -1) % 4 and game.y >= 0


@pytest.mark.parametrize("seed", range(12))
def test_the_rules_agree_with_a_referee_that_goes_cell_by_cell(seed):
    """The bot plays, with more slips the higher the seed."""
    chance = Random(seed)
    game, referee = Motley(seed, {"clock": seed & 1}), Referee()
    pilot = MotleyPilot(game)
    shapes, offer, dropped = [], bytes(game.offer), 0
    while not game.over and game.pieces < 70:
        slips = chance.random() < seed * seed / 1500
        before = game.under_control
        game.step(
            chance.choice((LEFT, RIGHT, DOWN, UP, A, B, SELECT, START)) if slips else pilot.action()
        )
        pilot.think()
        if game.events & LOCKED:
            referee.lock(cells(game), offer[game.shape])
            shapes.append(game.shape)
            dropped += game.y - game.dropped_from if game.events & DROPPED else 0
            assert marked(game.met) == referee.met
        elif game.over or game.under_control and not before:
            assert cells_of(game) == {c: kind for c, kind in referee.cells.items() if c[1] >= 0}
            assert (game.score - dropped, game.lines) == (referee.score, referee.lines)
            assert game.over or not referee.is_out()
            if len(shapes) == 7:
                assert sorted(shapes) == list(range(7))
                shapes, offer = [], bytes(game.offer)
        if game.under_control:
            assert not cells(game) & referee.cells.keys() and game.y >= 0
    assert referee.locks > 4


def test_a_player_who_ignores_colour_is_out_within_two_minutes():
    assert max(colour_blind_game(seed, 2, picks=False).frames for seed in range(20)) < 120 * 60
    assert sum(colour_blind_game(seed, 3, picks=True).frames > 120 * 60 for seed in range(40)) <= 2
