import pytest
from PIL import ImageColor

from firmware.install import boards
from sim.export import wiring
from sim.export.sheet import INK, RED


@pytest.mark.parametrize(
    ("board", "pins"),
    [
        ("pico", {1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 19, 20, 24}),
        ("picoboy", {1, 2, 4, 5, 6, 9, 11, 12, 14, 20, 24, 25}),
    ],
)
def test_wires_leave_the_profiles_pins_and_the_power_pins_only(board, pins):
    picture = wiring.draw_wiring(boards.load(board))
    wired = set()
    for pad in range(40):
        x, y = wiring.pad_position(pad)
        if picture.getpixel((x + (-22 if pad < 20 else 22), y)) != (255, 255, 255):
            wired.add(pad + 1)
    assert wired - {3, 18, 38} == pins | {36}


@pytest.mark.parametrize("pressed_high", [False, True])
def test_a_buttons_other_leg_has_the_colour_of_its_rail(pressed_high):
    picture = wiring.draw_wiring(boards.load("pico") | {"pressed_high": pressed_high})
    x, y = wiring.pad_position(3)
    assert picture.getpixel((x - 170, y)) == ImageColor.getrgb(RED if pressed_high else INK)
