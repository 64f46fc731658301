"""What a person's presses become at a table."""

import pytest

from core.buttons import EIGHT, FIVE, SELECT, SIX, START, A, B
from core.controls import LONG_PRESS, Controls
from core.games.table.player import TablePlayer
from core.games.table.sackson.session import CHOOSING, PLACING
from sim.tools.handset import Handset
from sim.tools.steps import until


def presses(fitted, frames):
    """The actions that begin in each frame, where there are any."""
    controls = Controls(fitted, fitted)
    player = TablePlayer(controls)
    found, last = [], 0
    for held in [*frames, 0, 0]:
        controls.read(held, 0)
        assert controls.known & START or not controls.for_play()
        action = player.action()
        found += [action & ~last] * bool(action & ~last)
        last = action
    return found


@pytest.mark.parametrize("fitted", [SIX, EIGHT])
@pytest.mark.parametrize("overlap", [0, 1, 3])
@pytest.mark.parametrize("rest", [1, 4])
@pytest.mark.parametrize(("first", "second"), [(A, B), (B, A)])
def test_a_roll_gives_both_presses_once_and_in_order(fitted, overlap, rest, first, second):
    frames = [first] * 5 + [A | B] * overlap + [second] * rest
    assert presses(fitted, frames) == [first, second]


def test_a_tap_of_b_inside_a_press_of_a_comes_after_it():
    assert presses(SIX, [A] * 5 + [A | B, A, A]) == [A, B]


def test_a_long_press_is_b_with_five_buttons_and_select_is_passed_on():
    assert presses(FIVE, [A] * (LONG_PRESS + 1)) == [B]
    assert presses(EIGHT, [SELECT]) == [SELECT]


def test_a_acts_as_it_goes_down_only_where_it_cannot_begin_a_pause():
    for seen, action in ((START, A), (SELECT, 0), (0, 0)):
        controls = Controls(EIGHT, seen)
        controls.read(A, 0)
        assert TablePlayer(controls).action() == action


@pytest.mark.parametrize("buttons", [SIX, EIGHT])
@pytest.mark.parametrize("lead", [1, 2, 6])
def test_a_roll_takes_a_piece_and_then_turns_it_without_pausing(buttons, lead):
    handset = Handset(buttons=buttons).start("sackson", 12)
    game = handset.game
    until(lambda: game.phase == CHOOSING, handset.run)
    handset.run(lead, A).run(1, A | B).run(3, B).run(3)
    assert (handset.screen, game.phase) == ("Play", PLACING)
    assert game.unrotated == game.spots[0] != game.cursor
