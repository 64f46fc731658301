"""Which holes of a full-size breadboard take each part and wire of a board profile."""

from typing import TYPE_CHECKING, NamedTuple

from core.buttons import NAMES
from firmware.install.boards.pico import HEADER
from sim.export.sheet import LINK_WIRES, display_pins, header_pads

if TYPE_CHECKING:
    from firmware.device.profile import Profile


class Hole(NamedTuple):
    """In tenths of an inch. Rows count from the groove along the middle, and are negative above."""

    column: int
    row: float

    @property
    def side(self) -> int:
        return TOP if self.row < 0 else BOTTOM


class Wire(NamedTuple):
    net: str  # "gnd", "vcc", or the key of a pin
    start: Hole
    end: Hole


TOP, BOTTOM = -1, 1
COLUMNS = range(1, 64)
ROWS = (1.5, 2.5, 3.5, 4.5, 5.5)  # on each side; those of one column are joined
RAILS = {"gnd": 8.0, "vcc": 9.0}
RAIL_COLUMNS = [column for column in range(3, 62) if column % 6 != 2]
PICO_COLUMNS = len(HEADER) // 2
DISPLAY_COLUMN = 42

_INNER, _, _PICO_ROW, _, _OUTER = ROWS
_ACROSS = 0  # a part that has legs on both sides of the groove
_PLACES = {  # the columns of a part's legs, and its side
    "left": (24, 26, _ACROSS),
    "up": (28, 30, TOP),
    "down": (28, 30, BOTTOM),
    "right": (32, 34, _ACROSS),
    "select": (49, 51, TOP),
    "start": (53, 55, TOP),
    "buzzer": (58, 61, TOP),
    "led": (49, 51, BOTTOM),
    "b": (54, 56, BOTTOM),
    "a": (59, 61, BOTTOM),
}
_POWER = (("gnd", 38), ("gnd", 3), ("vcc", 36))  # the Pico's pins that feed the rails


class Plan:
    def __init__(self, profile: "Profile") -> None:
        pads = header_pads(profile)
        self.parts: dict[str, tuple[Hole, Hole]] = {}  # the leg for the Pico, and that for a rail
        self.display: dict[str, Hole] = {}
        self.link = {key: _beside(pad_hole(pads[key])) for key in LINK_WIRES if key in pads}
        self.signals: list[Wire] = []
        self.power = [_to_rail(net, pad_hole(pin - 1)) for net, pin in _POWER]
        self._add_display(display_pins(profile), pads)
        buttons_rail = "vcc" if profile["pressed_high"] else "gnd"
        for key in _PLACES:
            if key in pads:
                self._add_part(key, pad_hole(pads[key]), buttons_rail if key in NAMES else "gnd")
        if profile["pressed_high"]:  # the Pico has 3V3 on one side only
            ends = (Hole(RAIL_COLUMNS[0], side * RAILS["vcc"]) for side in (TOP, BOTTOM))
            self.power.append(Wire("vcc", *ends))

    def _add_display(self, pins: list[str], pads: dict[str, int]) -> None:
        for column, key in enumerate(pins, DISPLAY_COLUMN - (len(pins) - 1) // 2):
            self.display[key] = leg = Hole(column, TOP * _PICO_ROW)
            if key in RAILS:
                self.power.append(_to_rail(key, leg))
            else:
                self.signals.append(Wire(key, _beside(pad_hole(pads[key])), _beside(leg)))

    def _add_part(self, key: str, pad: Hole, rail: str) -> None:
        first, second, side = _PLACES[key]
        if side == _ACROSS:  # by opposite corners
            legs = Hole(first, pad.side * _INNER), Hole(second, -pad.side * _INNER)
        else:
            legs = Hole(first, side * _INNER), Hole(second, side * _INNER)
        self.parts[key] = legs
        self.signals.append(Wire(key, _beside(pad), _beside(legs[0])))
        self.power.append(_to_rail(rail, legs[1]))


def pad_hole(pad: int) -> Hole:
    """The Pico lies with its USB socket to the left."""
    if pad < PICO_COLUMNS:
        return Hole(pad + 1, BOTTOM * _PICO_ROW)
    return Hole(len(HEADER) - pad, TOP * _PICO_ROW)


def _beside(leg: Hole) -> Hole:
    return Hole(leg.column, leg.side * _OUTER)


def _to_rail(net: str, leg: Hole) -> Wire:
    column = min(RAIL_COLUMNS, key=lambda column: (abs(column - leg.column), column))
    return Wire(net, _beside(leg), Hole(column, leg.side * RAILS[net]))
