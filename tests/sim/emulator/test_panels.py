"""The models against the datasheets, with commands that our driver does not send."""

import pytest

from sim.emulator.panels import Sh1106Model, Ssd1306Model

UPRIGHT_AND_ON = "a1 c8 8d14 af"


def send(panel, commands="", data=b""):
    for byte in bytes.fromhex(commands):
        panel.receive(byte, is_data=False)
    for byte in data:
        panel.receive(byte, is_data=True)


def blank(kind=Ssd1306Model, **options):
    panel = kind(**options)
    panel.ram[:] = bytes(len(panel.ram))
    return panel


def lit(panel):
    pixels = panel.pixels
    return {(x, y) for x in range(128) for y in range(64) if pixels[y // 8 * 128 + x] >> y % 8 & 1}


def test_it_is_dark_until_on_with_its_pump_running_and_then_shows_junk():
    panel = Ssd1306Model()
    send(panel, "af")
    assert panel.light == 0 and not lit(panel)
    send(panel, "8d14 8142")
    assert panel.light == 0x42 and 3000 < len(lit(panel)) < 5000


@pytest.mark.parametrize(
    ("commands", "upside_down", "seen"),
    [
        ("a1 c8", False, (3, 8)),
        ("a0 c8", False, (124, 8)),
        ("a1 c0", False, (3, 55)),
        ("a1 c8", True, (124, 55)),
        ("a0 c0", True, (3, 8)),
        ("a1 c8 42", False, (3, 6)),
        ("a1 c8 d309", False, (3, 63)),
    ],
)
def test_where_a_pixel_appears(commands, upside_down, seen):
    panel = blank(upside_down=upside_down)
    send(panel, commands + " 8d14 af b1 03 10", b"\x01")
    assert lit(panel) == {seen}


def test_horizontal_addressing_wraps_within_its_window():
    panel, changed = blank(), []
    panel.on_change = changed.append
    send(panel, UPRIGHT_AND_ON + " 2000 210a0b 220203", b"\x01\x00\x02\x04")
    assert lit(panel) == {(10, 16), (10, 25), (11, 26)}
    assert changed == [266, 394, 395]


def test_an_sh1106_hides_two_columns_and_has_no_window():
    panel = blank(Sh1106Model)
    send(panel, "a1 c8 af 21 22 b0 00 10", b"\x01\x02\x04" + bytes(129) + b"\xff")
    assert lit(panel) == {(0, 2)}


def test_an_sh1106_counts_dc_dc_commands_that_come_while_it_is_lit():
    panel = blank(Sh1106Model)
    send(panel, "ae ad8b af")
    assert panel.dc_dc_commands_while_lit == 0
    send(panel, "ad8b")
    assert panel.dc_dc_commands_while_lit == 1


def test_reset_clears_the_set_up_and_is_deaf_while_low():
    panel = blank()
    send(panel, UPRIGHT_AND_ON)
    panel.set_reset_pin(False)
    send(panel, UPRIGHT_AND_ON)
    panel.set_reset_pin(True)
    assert panel.light == 0


def test_i2c_control_bytes_may_be_chained():
    panel = blank()
    send(panel, UPRIGHT_AND_ON)
    assert not panel.start_i2c(0x3D) and panel.start_i2c(0x3C)
    assert all(panel.receive_i2c(byte) for byte in bytes.fromhex("80b2 8005 40 01 01"))
    assert lit(panel) == {(5, 16), (6, 16)}
