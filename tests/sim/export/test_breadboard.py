import pytest

from core.buttons import NAMES
from firmware.install import boards
from firmware.install.boards.pico import HEADER
from sim.export.breadboard import draw_breadboard
from sim.export.breadboard_plan import RAIL_COLUMNS, RAILS, ROWS, Plan, pad_hole
from sim.export.button_layout import PLACES, draw_button_layout

PICO = boards.load("pico")
PROFILES = {
    "pico": PICO,
    "spi, five buttons and an LED": boards.load("picoboy"),
    "wired high": PICO | {"pressed_high": True, "led": 10},
    "the Pico's other side": PICO | {"buttons": (16, 17, 19, 20, 21, 22, 26, 27)},
}
every_profile = pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)


def strip(hole):
    """The piece of metal under a hole."""
    if abs(hole.row) in ROWS:
        return hole.column, hole.side
    assert abs(hole.row) in RAILS.values() and hole.column in RAIL_COLUMNS
    return "rail", hole.row


def pico_pins_joined_to(hole, plan):
    wires = [{strip(wire.start), strip(wire.end)} for wire in plan.signals + plan.power]
    reached = {strip(hole)}
    for _ in wires:
        reached = reached.union(*(ends for ends in wires if ends & reached))
    return {name for pad, name in enumerate(HEADER) if strip(pad_hole(pad)) in reached}


@every_profile
def test_every_leg_reaches_its_own_pin_of_the_pico_and_no_other(profile):
    plan = Plan(profile)
    wanted = {key: f"GP{pin}" for key, pin in boards.pins(profile).items() if pin != 25}
    wanted |= {"gnd": "GND", "vcc": "3V3"}
    legs = plan.display | plan.link | {key: signal for key, (signal, _) in plan.parts.items()}
    assert legs.keys() == wanted.keys()
    for key, leg in legs.items():
        assert pico_pins_joined_to(leg, plan) == {wanted[key]}, key
    for key, (_, common) in plan.parts.items():
        rail = "3V3" if key in NAMES and profile["pressed_high"] else "GND"
        assert pico_pins_joined_to(common, plan) == {rail}, key


@every_profile
def test_no_hole_takes_two_wires(profile):
    plan = Plan(profile)
    holes = [hole for wire in plan.signals + plan.power for hole in (wire.start, wire.end)]
    holes += plan.link.values()
    assert len(holes) == len(set(holes))


def test_the_pico_lies_with_pin_1_at_the_bottom_left():
    assert [pad_hole(pad) for pad in (0, 19, 20, 39)] == [
        (1, 3.5),
        (20, 3.5),
        (20, -3.5),
        (1, -3.5),
    ]


def test_each_profile_has_its_own_picture():
    pictures = {draw_breadboard(profile).tobytes() for profile in PROFILES.values()}
    assert len(pictures) == len(PROFILES)


def test_the_layout_shows_only_the_buttons_that_are_wired():
    picture = draw_button_layout(boards.load("picoboy"))
    shell = picture.getpixel((600, 300))
    shown = {key for key, (x, y) in PLACES.items() if picture.getpixel((x, y + 28)) != shell}
    assert shown == {"up", "down", "left", "right", "a"}
