"""Draws where a handheld's buttons go, with each one's GPIO."""

from typing import TYPE_CHECKING

from PIL import Image

from firmware.install import boards
from sim.export.sheet import GLASS, INK, MODULE_BLUE, PAPER, RED, Sheet

if TYPE_CHECKING:
    from firmware.device.profile import Profile

SIZE = (860, 340)
PLACES = {
    "up": (150, 88),
    "left": (78, 160),
    "right": (222, 160),
    "down": (150, 232),
    "select": (385, 280),
    "start": (475, 280),
    "b": (665, 190),
    "a": (760, 135),
}


def draw_button_layout(profile: "Profile") -> Image.Image:
    sheet = Sheet(SIZE)
    sheet.box((10, 10), (SIZE[0] - 10, SIZE[1] - 10), "#e8e2d4", radius=60)
    sheet.box((310, 40), (550, 225), MODULE_BLUE)
    sheet.box((322, 80), (538, 200), GLASS)
    sheet.text((430, 60), "pins at the top", 14, PAPER)
    sheet.text((430, 140), "128x64 OLED", 18, PAPER)
    for key, pin in boards.pins(profile).items():
        if key in PLACES:
            x, y = PLACES[key]
            sheet.dot((x, y), 35, RED if key in ("a", "b") else INK)
            sheet.text((x, y - 9), key.title(), 18, PAPER)
            sheet.text((x, y + 13), f"GP{pin}", 14, PAPER)
    return sheet.picture()
