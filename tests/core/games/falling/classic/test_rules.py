"""Classic against the Game Boy's figures, frame for frame."""

from collections import Counter
from itertools import pairwise

import pytest

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.falling.actions import CHARGED
from core.games.falling.classic.rules import Classic
from core.games.falling.events import FELL, LEVELLED, LOCKED, RESTACKED, ROTATED, SHIFTED, SPAWNED
from core.pieces import SHAPES
from tests.core.games.falling.hands import (
    cells,
    clear,
    drop,
    frames_of,
    give,
    hold,
    lay,
    next_piece,
    picture_cells,
    set_up_clear,
    stack,
    tap,
)

SPEEDS = (53, 49, 45, 41, 37, 33, 28, 22, 17, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 4, 3)
B_TYPE = {"goal_lines": 25, "fixed_level": 1}

# Rows 1 to 3 of the 4x4 box, but for I, in each state.
ORIENTATIONS = {
    "T": ("... ### .#.", ".#. ##. .#.", ".#. ### ...", ".#. .## .#."),
    "J": ("... ### ..#", ".#. .#. ##.", "#.. ### ...", ".## .#. .#."),
    "L": ("... ### #..", "##. .#. .#.", "..# ### ...", ".#. .#. .##"),
    "S": ("... .## ##.", "#.. ##. .#.") * 2,
    "Z": ("... ##. .##", ".#. ##. #..") * 2,
    "O": ("... .## .##",) * 4,
    "I": (". . ####", ".# .# .# .#") * 2,
}


def classic(letter="O", *place, **options):
    return give(Classic(1, options), letter, *place)


def columns(game):
    return sorted({x for x, _ in cells(game)})


# Field and pieces


def test_the_well_is_ten_by_eighteen_with_one_preview():
    game = Classic(1, {})
    assert (game.grid.width, game.grid.height, game.previews, game.level) == (10, 18, 1, 0)


@pytest.mark.parametrize("letter", SHAPES)
@pytest.mark.parametrize("button, states", [(A, (1, 2, 3, 0)), (B, (3, 2, 1, 0))])
def test_pieces_spawn_and_turn_as_on_the_cartridge(letter, button, states):
    game = classic(letter, strict=1)
    top = -1 if letter == "I" else 0
    assert cells(game) == picture_cells(ORIENTATIONS[letter][0], 3, top)
    for state in states:
        tap(game, button)
        assert cells(game) == picture_cells(ORIENTATIONS[letter][state], 3, top)


def test_b_beats_a_and_a_held_button_turns_once():
    game = classic("T")
    assert frames_of(game, A | B, 30, ROTATED) == [1]
    assert game.state == 3


@pytest.mark.parametrize("button", [A, B])
@pytest.mark.parametrize(
    "letter, state, x",
    [
        ("I", 1, 0), ("I", 1, 9), ("T", 3, 0), ("T", 1, 8), ("J", 3, 0), ("J", 1, 8),
        ("L", 3, 0), ("L", 1, 8), ("S", 1, 8), ("Z", 1, 8),
    ],
)  # fmt: skip
def test_a_turn_at_a_wall_is_refused_when_strict_and_kicked_when_not(letter, state, x, button):
    strict, kicked = classic(letter, state, x, 5, strict=1), classic(letter, state, x, 5)
    before = cells(strict)
    tap(strict, button)
    tap(kicked, button)
    assert cells(strict) == before
    assert kicked.state != state
    assert (0 if x == 0 else 9) in columns(kicked)


# The shuffle kick


@pytest.mark.parametrize("x, expected", [(0, [0, 1, 2, 3]), (8, [6, 7, 8, 9]), (9, [6, 7, 8, 9])])
def test_an_upright_i_slides_out_from_a_wall_at_its_own_height(x, expected):
    game = classic("I", 1, x, 5)
    tap(game, A)
    assert cells(game) == {(column, 7) for column in expected}


def test_no_turn_in_a_shaft():
    game = classic("I", 1, 4, 14)
    lay(game.grid, "####.##### " * 4)
    tap(game, A, B)
    assert (game.state, game.x, game.y) == (1, 4, 14)


def test_no_kick_goes_up_from_the_floor():
    game = classic("I", 0, 3, 17)
    tap(game, A)
    assert (game.state, game.x, game.y) == (0, 3, 17)


@pytest.mark.parametrize("x, expected", [(1, 3), (3, 5), (4, 4), (6, 6)])
def test_a_tie_goes_towards_the_middle(x, expected):
    game = classic("I", 0, x, 16)
    lay(game.grid, "." * (x + 1) + "#")  # just under the cell that it turns about
    tap(game, A)
    assert columns(game) == [expected]


def test_a_tie_in_the_very_middle_goes_left():
    game = classic("T", 0, 4, 10)  # upright, it would fill columns 4 and 5
    lay(game.grid, ".....#.... " + ".......... " * 8)
    tap(game, A)
    assert (game.state, columns(game)) == (1, [3, 4])


def test_the_nearest_kick_wins_even_away_from_the_middle():
    game = classic("I", 0, 1, 16)
    lay(game.grid, "..##......")
    tap(game, A)
    assert columns(game) == [1]


def test_no_kick_goes_three_columns():
    game = classic("I", 0, 3, 16)
    lay(game.grid, "..#####...")
    tap(game, A)
    assert game.state == 0


# One frame


def test_a_frame_turns_then_shifts_then_falls():
    game = classic("I", 1, 0, 5, strict=1, level=20)
    hold(game, 0, 2)
    game.step(A | RIGHT)  # a shift first would have made room for the turn
    assert (game.state, game.x, game.y) == (1, 1, 6)
    game = classic("O", 0, 4, 15, level=20)
    lay(game.grid, "....#.....")
    hold(game, 0, 2)
    game.step(RIGHT)  # a fall first would have locked it
    assert (game.under_control, game.x, game.y) == (True, 5, 16)


@pytest.mark.parametrize("level, frames", list(enumerate(SPEEDS)))
def test_gravity(level, frames):
    game = Classic(1, {"level": level})
    assert game.rows_fallen(3 * frames - 1) == 2
    assert frames_of(game, 0, 3 * frames, FELL) == [frames, 2 * frames, 3 * frames]


def test_a_piece_locks_when_a_fall_is_blocked():
    assert frames_of(classic("O", 0, 4, 15, level=9), 0, 24, LOCKED) == [22]


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_auto_shift(button):
    assert frames_of(classic(), button, 45, SHIFTED) == [1, 24, 33, 42]


def test_on_the_cartridge_right_beats_left():
    game = classic(strict=1)
    hold(game, LEFT | RIGHT, 24)
    assert game.x == 6


def test_on_the_cartridge_one_counter_serves_both_directions():
    game = classic(strict=1)
    hold(game, LEFT | RIGHT, 20)
    assert frames_of(game, LEFT, 5, SHIFTED) == [4]


@pytest.mark.parametrize("held, other, step", [(LEFT, RIGHT, -1), (RIGHT, LEFT, 1)])
def test_tapping_the_other_way_shifts_once_and_keeps_the_charge(held, other, step):
    game = classic()
    hold(game, held, 24)
    hold(game, held | other, 4)
    assert game.x == 4 + step
    assert frames_of(game, held, 9, SHIFTED) == [9]


def test_a_roll_from_one_direction_to_the_other_charges_afresh():
    game = classic()
    hold(game, LEFT, 30)
    game.step(LEFT | RIGHT)
    assert frames_of(game, RIGHT, 23, SHIFTED) == [23]


@pytest.mark.parametrize("strict, frames", [(0, [9, 18]), (1, [])])
def test_a_direction_held_through_a_pause_is_charged_unless_strict(strict, frames):
    game = classic(strict=strict)
    game.step(LEFT | CHARGED)
    assert (game.x, frames_of(game, LEFT, 18, SHIFTED)) == (3, frames)


@pytest.mark.parametrize("options, state", [({}, 2), ({"strict": 1}, 0), ({"revision": 1}, 0)])
def test_two_turns_during_a_clear_are_two_turns_unless_strict(options, state):
    game = classic(**options)
    set_up_clear(game, 1)
    while game.under_control:
        game.step(DOWN)
    tap(game, A, A)
    next_piece(game)
    assert game.state == state


def test_a_blocked_shift_retries_every_frame_and_slides_into_a_gap():
    game = classic("O", 0, 2, 15, level=9)
    lay(game.grid, "##........ .......... ..........")
    assert frames_of(game, LEFT, 21, SHIFTED) == [12, 21]


def test_the_counter_is_frozen_between_pieces():
    game = classic()
    hold(game, RIGHT, 19)
    game.step(RIGHT | UP)
    next_piece(game, RIGHT)
    assert frames_of(game, RIGHT, 5, SHIFTED) == [4]


@pytest.mark.parametrize("button", [LEFT, RIGHT, A, B])
def test_on_the_cartridge_taps_between_pieces_are_lost(button):
    game = classic("O", 0, 4, 16, strict=1)
    game.step(DOWN)
    hold(game, button, 2)
    assert frames_of(game, button, 22, SHIFTED | ROTATED) == []


def test_soft_drop_is_a_row_every_three_frames():
    assert frames_of(classic(), DOWN, 10, FELL) == [1, 4, 7, 10]


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_no_soft_drop_with_a_direction(button):
    assert frames_of(classic(), DOWN | button, 53, FELL) == [53]


def test_gravity_pauses_during_a_soft_drop():
    game = classic()
    hold(game, 0, 50)
    hold(game, DOWN, 8)
    assert frames_of(game, 0, 5, FELL) == [3]


def test_tapping_down_is_no_faster():
    game = classic()
    tap(game, *[DOWN] * 6)
    assert game.y == 1 + 3


def test_down_must_be_pressed_again_for_each_piece():
    game = classic("O", 0, 4, 16)
    assert frames_of(game, DOWN, 56, LOCKED | FELL) == [1, 56]


def test_down_counts_in_the_entry_delay_but_not_in_a_clear():
    game = classic()
    game.step(UP)
    next_piece(game, DOWN)
    assert frames_of(game, DOWN, 4, FELL) == [1, 4]
    set_up_clear(game, 1)
    game.step(UP)
    next_piece(game, DOWN)
    assert frames_of(game, DOWN, 53, FELL) == [53]


@pytest.mark.parametrize("level", [0, 9])
def test_an_o_held_to_the_floor_earns_fifteen(level):
    game = classic(level=level)
    assert frames_of(game, DOWN, 46, LOCKED) == [46]
    assert game.score == 15


def test_only_the_last_unbroken_hold_is_paid():
    game = classic()
    hold(game, DOWN, 30)
    game.step(0)
    hold(game, DOWN, 16)
    assert (game.pieces, game.score) == (1, 5)


def test_a_hold_that_does_not_lock_the_piece_is_not_paid():
    game = classic()
    hold(game, DOWN, 45)
    hold(game, 0, 53)
    assert (game.pieces, game.score) == (1, 0)


def test_up_is_a_hard_drop_unless_strict():
    game, strict = classic(), classic(strict=1)
    hold(game, UP, 20)
    hold(strict, UP, 20)
    assert (stack(game.grid), game.pieces, game.score) == ("....##.... ....##....", 1, 15)
    assert (strict.pieces, strict.y) == (0, 1)


def test_the_next_piece_is_under_control_on_the_third_frame():
    game = classic()
    game.step(UP)
    assert frames_of(game, 0, 2, SPAWNED) == [2]
    assert frames_of(game, LEFT, 1, SHIFTED) == [1]


@pytest.mark.parametrize("lines", [1, 2, 3, 4])
def test_the_timeline_of_a_clear(lines):
    game = classic()
    game.lines = 9
    set_up_clear(game, lines)
    game.step(UP)
    seen = {}
    for frame in range(1, 94):
        score = game.score
        game.step(0)
        if game.events or game.score != score:
            seen[frame] = game.events or "score"
    assert seen == {76: RESTACKED, 79: "score", 91: LEVELLED, 93: SPAWNED}
    assert game.BLANK_AT == 63
    assert game.grid.top == 13 + lines
    assert frames_of(game, LEFT, 1, SHIFTED) == [1]


# Score and level


@pytest.mark.parametrize("level", [0, 7])
@pytest.mark.parametrize("lines, points", [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_lines_are_paid_at_the_level_before_they_raise_it(level, lines, points):
    game = classic(level=level)
    game.lines = 10 * level + 9
    assert clear(game, lines) == points * (level + 1)
    assert game.level == level + 1
    assert game.clears[lines - 1] == sum(game.clears) == 1


@pytest.mark.parametrize("start, first", [(0, 10), (5, 60), (9, 100)])
def test_levels_rise_every_ten_lines_from_the_first_rise_up_to_twenty(start, first):
    game = classic(level=start)
    rises = []
    while game.lines < 220:
        level = game.level
        clear(game, 2)
        if game.level > level:
            rises.append(game.lines)
    assert rises == list(range(first, 201, 10))
    assert game.level == 20


def test_score_and_lines_are_capped():
    game = classic()
    game.score, game.lines = 999_000, 9998
    clear(game, 4)
    assert (game.score, game.lines) == (999_999, 9999)


@pytest.mark.parametrize("level, frames", [(0, 10), (9, 4), (15, 3)])
def test_heart_mode_changes_only_gravity(level, frames):
    game = classic(level=level, heart=1)
    assert frames_of(game, 0, frames, FELL) == [frames]
    assert clear(game, 1) == 40 * (level + 1)


def test_select_toggles_the_preview_at_any_time():
    game = classic()
    hold(game, SELECT, 5)
    assert not game.previews
    game.step(UP)
    game.step(SELECT)
    assert game.previews == 1


# Piece odds


def test_piece_odds_are_the_cartridges():
    game = Classic(7, {})
    dealt = [SHAPES[game.deal()] for _ in range(100_000)]
    exact = {"L": 10.74, "J": 13.68, "I": 13.68, "O": 16.07, "Z": 13.68, "S": 16.07, "T": 16.07}
    shares = {letter: count / 1000 for letter, count in Counter(dealt).items()}
    assert shares == pytest.approx(exact, abs=0.35)  # three standard errors
    assert sum(a == b for a, b in pairwise(dealt)) / 1000 == pytest.approx(10.74, abs=0.35)


def test_the_preview_is_the_piece_that_comes():
    game = Classic(3, {})
    for _ in range(20):
        preview = game.queue[0]
        lay(game.grid, "")
        drop(game)
        assert game.shape == preview


# Top-out


def strike(game, state=0):
    lay(game.grid, "...####... " * 15)
    give(game, "T", state)
    drop(game)


def test_the_second_strike_ends_the_game_however_much_later():
    game = classic()
    strike(game)
    for _ in range(5):
        lay(game.grid, "")
        drop(game)
    assert not game.over
    strike(game, 1)
    assert (game.over, game.won) == (True, False)


def test_a_lock_at_the_top_but_off_the_spawn_is_no_strike():
    game = classic()
    for _ in range(3):
        lay(game.grid, "#########. " * 15)
        give(game, "T")
        tap(game, LEFT)
        drop(game)
    assert not game.over


def test_a_piece_that_spawns_into_blocks_may_move_out():
    game = classic()
    lay(game.grid, "....#..... " * 17)
    give(game, "O")
    tap(game, RIGHT)
    drop(game)
    assert (game.over, game.strikes, stack(game.grid)[-10:]) == (False, 0, "....###...")


def test_the_top_rows_clear_like_any_other():
    game = classic("I", 0, 0, 0)
    lay(game.grid, "....###### " + "#......... " * 17)
    drop(game)
    assert (game.lines, game.grid.top) == (1, 1)


# B-type


@pytest.mark.parametrize("height", range(6))
def test_rubble_fills_two_rows_for_each_step_of_height(height):
    assert Classic(1, {"height": height, **B_TYPE}).grid.top == 18 - 2 * height


def test_rubble_is_half_filled_and_no_row_is_full():
    games = [Classic(seed, {"height": 5, **B_TYPE}) for seed in range(600)]
    rows = [row for game in games for row in game.grid.rows[8:]]
    assert sum(row.bit_count() for row in rows) / len(rows) == pytest.approx(5, abs=0.07)
    assert 0b1111111111 not in rows
    assert 0b0111111111 in rows


def test_the_first_fall_of_b_type_is_slow_at_any_level():
    assert frames_of(Classic(1, {"level": 9, **B_TYPE}), 0, 64, FELL) == [53, 64]


def test_b_type_is_won_at_twenty_five_lines_on_one_level():
    game = classic(level=1, **B_TYPE)
    for _ in range(6):
        clear(game, 4)
    assert not game.over
    clear(game, 1)
    assert (game.over, game.won, game.level) == (True, True, 1)
    assert game.entry() == 2 * (6 * 1200 + 40)


def test_b_type_pays_nothing_for_a_loss():
    game = classic(**B_TYPE)
    clear(game, 4)
    strike(game)
    strike(game)
    assert (game.over, game.score) == (True, 0)
