"""Draws how to wire a Raspberry Pi Pico for a board profile."""

from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageFont

from core.buttons import NAMES
from firmware.errors import UserError
from firmware.install import boards
from sim.output import replacing

if TYPE_CHECKING:
    from firmware.device.profile import Profile

Point = tuple[int, int]

# Pins 1 to 20 run down the left side, and 21 to 40 back up the right.
HEADER = (  # noqa: SIM905
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS"
).split()
_ROWS = len(HEADER) // 2
_ONBOARD_LED = 25
_DISPLAY_GROUND = 17  # as indexes into HEADER
_RAIL_GROUNDS = {-1: 2, 1: 37}  # by side

SIZE = (860, 920)
_SCALE = 2  # it is drawn larger and reduced, for smooth edges
_CENTRE = SIZE[0] // 2
_TOP = 90
_PITCH = 28
_BOTTOM = _TOP + _ROWS * _PITCH
_DISPLAY_TOP = _BOTTOM + 100

# Distances from the centre line.
_PADS = 100
_LABELS = 174
_PARTS = 245
_RAILS = 300
_LANES = 325

_INK = "#22262b"
_PAPER = "#ffffff"
_SIGNAL = "#b25a00"
_DISPLAY_WIRES = {  # in the order of most modules' pins
    "gnd": _INK,
    "vcc": "#d62828",
    "scl": "#c79a00",
    "sda": "#1d6fd6",
    "sck": "#c79a00",
    "mosi": "#1d6fd6",
    "reset": "#7a7f87",
    "dc": "#8e44ad",
    "cs": "#0f9d8a",
}


def write_wiring(path: Path, board: str = boards.DEFAULT) -> None:
    picture = draw_wiring(boards.load(board))
    with replacing(path) as file:
        picture.quantize(128).save(file, "PNG", optimize=True)


def draw_wiring(profile: "Profile") -> Image.Image:
    pads = _pads(profile)
    display = {"gnd": _DISPLAY_GROUND, "vcc": HEADER.index("3V3")} | pads
    display = {key: display[key] for key in _DISPLAY_WIRES if key in display}
    parts = {key: pad for key, pad in pads.items() if key not in display}
    sheet = _Sheet()
    sheet.text((_CENTRE, 24), f"{profile['name']}: a Pico from above, with its USB socket up", 18)
    _draw_pico(sheet)
    _draw_parts(sheet, parts)
    _draw_display(sheet, display, f"{profile['controller']}, {profile['bus']}".upper())
    return sheet.image.reduce(_SCALE)


def pad_position(pad: int) -> Point:
    row = pad if pad < _ROWS else len(HEADER) - 1 - pad
    return _CENTRE + _side(pad) * _PADS, _TOP + row * _PITCH


class _Sheet:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (SIZE[0] * _SCALE, SIZE[1] * _SCALE), _PAPER)
        self._pen = ImageDraw.Draw(self.image)

    def wire(self, colour: str, *points: Point) -> None:
        self._pen.line(_scaled(*points), colour, 3 * _SCALE, joint="curve")

    def box(self, top_left: Point, bottom_right: Point, colour: str) -> None:
        self._pen.rounded_rectangle(_scaled(top_left, bottom_right), 6 * _SCALE, colour)

    def dot(self, centre: Point, radius: int, colour: str) -> None:
        self._pen.circle(_scaled(centre)[0], radius * _SCALE, colour)

    def text(self, at: Point, text: str, size: int, ink: str = _INK, anchor: str = "mm") -> None:
        font = ImageFont.load_default(size * _SCALE)
        self._pen.text(_scaled(at)[0], text, ink, font, anchor)


def _scaled(*points: Point) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _side(pad: int) -> int:
    return -1 if pad < _ROWS else 1


def _pads(profile: "Profile") -> dict[str, int]:
    pads = {}
    for key, pin in boards.pins(profile).items():
        if f"GP{pin}" in HEADER:
            pads[key] = HEADER.index(f"GP{pin}")
        elif (key, pin) != ("led", _ONBOARD_LED):
            raise UserError(f"{profile['name']} has {key} on GP{pin}, which a Pico has no pin for")
    return pads


def _draw_pico(sheet: _Sheet) -> None:
    sheet.box((_CENTRE - _PADS - 16, _TOP - 24), (_CENTRE + _PADS + 16, _BOTTOM), "#1b7a43")
    sheet.box((_CENTRE - 30, _TOP - 36), (_CENTRE + 30, _TOP + 14), "#b9bec4")
    sheet.text((_CENTRE, _TOP - 10), "USB", 13)
    sheet.box((_CENTRE - 28, _TOP + 240), (_CENTRE + 28, _TOP + 296), _INK)
    for pad, name in enumerate(HEADER):
        x, y = pad_position(pad)
        sheet.dot((x, y), 11, "#ecd27a")
        sheet.text((x, y), str(pad + 1), 11)
        sheet.text((x - _side(pad) * 17, y), name, 13, _PAPER, "lm" if _side(pad) < 0 else "rm")


def _edge(pad: int) -> Point:
    x, y = pad_position(pad)
    return x + _side(pad) * 10, y


def _draw_parts(sheet: _Sheet, parts: dict[str, int]) -> None:
    """Each goes from its pin to a ground rail on that side."""
    for side, ground in _RAIL_GROUNDS.items():
        here = {key: pad for key, pad in parts.items() if _side(pad) == side}
        if not here:
            continue
        rail = _CENTRE + side * _RAILS
        heights = [_edge(pad)[1] for pad in (ground, *here.values())]
        sheet.wire(_INK, _edge(ground), (rail, heights[0]))
        sheet.wire(_INK, (rail, min(heights)), (rail, max(heights)))
        for y in heights:
            sheet.dot((rail, y), 4, _INK)
        for key, pad in here.items():
            _draw_part(sheet, key, pad)


def _draw_part(sheet: _Sheet, key: str, pad: int) -> None:
    side, y = _side(pad), _edge(pad)[1]
    x = _CENTRE + side * _PARTS
    name = "LED, 330 ohms" if key == "led" else key.replace("_", " ").capitalize()
    sheet.text((_CENTRE + side * _LABELS, y - 4), name, 14, anchor="ms")
    sheet.wire(_SIGNAL, _edge(pad), (x - side * 14, y))
    sheet.wire(_INK, (x + side * 14, y), (_CENTRE + side * _RAILS, y))
    if key in NAMES:
        sheet.dot((x - 14, y), 4, _INK)
        sheet.dot((x + 14, y), 4, _INK)
        sheet.wire(_INK, (x - 16, y - 9), (x + 16, y - 9))
        sheet.box((x - 6, y - 16), (x + 6, y - 9), _INK)
    else:
        sheet.dot((x, y), 14, _INK)
        sheet.dot((x, y), 3, _PAPER)


def _draw_display(sheet: _Sheet, pads: dict[str, int], caption: str) -> None:
    sheet.box((_CENTRE - 150, _DISPLAY_TOP), (_CENTRE + 150, _DISPLAY_TOP + 155), "#1c4587")
    sheet.box((_CENTRE - 120, _DISPLAY_TOP + 46), (_CENTRE + 120, _DISPLAY_TOP + 145), "#0b0d10")
    sheet.text((_CENTRE, _DISPLAY_TOP + 84), "128x64 OLED", 18, _PAPER)
    sheet.text((_CENTRE, _DISPLAY_TOP + 110), caption, 14, _PAPER)
    lowest_first = sorted(pads, key=lambda key: -pad_position(pads[key])[1])
    for place, (key, pad) in enumerate(pads.items()):
        rank = lowest_first.index(key)
        lane, channel = _CENTRE + _side(pad) * (_LANES + rank * 12), _BOTTOM + 18 + rank * 11
        x, y = _CENTRE + (2 * place + 1 - len(pads)) * 21, _DISPLAY_TOP + 13
        route = (_edge(pad), (lane, _edge(pad)[1]), (lane, channel), (x, channel), (x, y))
        sheet.wire(_DISPLAY_WIRES[key], *route)
        sheet.dot((x, y), 7, "#ecd27a")
        sheet.text((x, y + 19), key.upper(), 12, _PAPER)
