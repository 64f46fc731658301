"""Draws how to join handhelds of one board profile by their link pins."""

from typing import TYPE_CHECKING

from PIL import Image

from firmware.install.boards.pico import HEADER
from sim.export.sheet import GOLD, INK, LINK_WIRES, PAPER, PICO_GREEN, Point, Sheet, header_pads

if TYPE_CHECKING:
    from firmware.device.profile import Profile

SIZE = (860, 560)
_RINGS = {2: "Two handhelds: the wires cross", 4: "Three or four: each TX goes to the next RX"}
_ROW_HEIGHT = 275
_PITCH = 205
_HALF_WIDTH = 70
_RESISTOR = "#d9b98a"


def draw_ring(profile: "Profile") -> Image.Image:
    pads = header_pads(profile)
    grounds = (pad for pad, name in enumerate(HEADER) if name == "GND")
    pads["gnd"] = min(grounds, key=lambda pad: abs(pad - pads["rx"]))
    sheet = Sheet(SIZE)
    for row, (count, caption) in enumerate(_RINGS.items()):
        top = row * _ROW_HEIGHT
        sheet.text((SIZE[0] / 2, top + 26), caption, 18)
        centres = [SIZE[0] / 2 + (place - (count - 1) / 2) * _PITCH for place in range(count)]
        for x in centres:
            sheet.box((x - _HALF_WIDTH, top + 90), (x + _HALF_WIDTH, top + 220), PICO_GREEN)
        _draw_wires(sheet, centres, top)
        for x in centres:
            _draw_pad(sheet, (x - _HALF_WIDTH + 14, top + 116), "RX", pads["rx"])
            _draw_pad(sheet, (x + _HALF_WIDTH - 14, top + 116), "TX", pads["tx"])
            _draw_pad(sheet, (x, top + 204), "", pads["gnd"])
    return sheet.picture()


def _draw_wires(sheet: Sheet, centres: list[float], top: int) -> None:
    y, ground, reach = top + 116, top + 245, _HALF_WIDTH - 14
    for x, following in zip(centres, centres[1:], strict=False):
        sheet.wire(LINK_WIRES["tx"], (x + reach, y), (following - reach, y))
    right, left = centres[-1] + reach, centres[0] - reach
    back = [(right + 56, y), (right + 56, top + 62), (left - 36, top + 62), (left - 36, y)]
    sheet.wire(LINK_WIRES["rx"], (right, y), *back, (left, y))
    sheet.wire(INK, (centres[0], ground), (centres[-1], ground))
    for x in centres:
        sheet.box((x + reach + 22, y - 9), (x + reach + 50, y + 9), _RESISTOR, radius=3)
        sheet.text((x + reach + 36, y), "1k", 13)
        sheet.wire(INK, (x, top + 204), (x, ground))
        sheet.dot((x, ground), 4, INK)


def _draw_pad(sheet: Sheet, centre: Point, signal: str, pad: int) -> None:
    """With its place on the header, and its name."""
    x, y = centre
    sheet.dot(centre, 11, GOLD)
    sheet.text(centre, str(pad + 1), 11)
    if signal:
        sheet.text(
            (x + (8 if signal == "RX" else -8), y + 32), f"{signal}\n{HEADER[pad]}", 13, PAPER
        )
    else:
        sheet.text((x, y - 22), HEADER[pad], 13, PAPER)
