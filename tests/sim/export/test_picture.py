import random

import pytest

from core.draw.canvas import Canvas
from core.draw.frame import Frame
from sim.export.picture import DARK_COLOUR, LIT_COLOUR, to_image


def test_each_bit_is_its_own_pixel():
    pixels = random.Random(1).randbytes(1024)
    expected = [pixels[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128)]
    assert list(to_image(pixels, 1).tobytes()) == expected


@pytest.mark.parametrize("orientation", [0, 1, -1])
def test_the_picture_is_what_a_turned_canvas_drew(orientation):
    canvas = Canvas(Frame())
    canvas.set_orientation(orientation)
    canvas.fill(3, 10, 5, 2)
    image = to_image(canvas.frame.pixels, 3, orientation)
    assert image.size == (canvas.width * 3, canvas.height * 3)
    assert image.getbbox() == (9, 30, 24, 36)
    assert {colour for _, colour in image.convert("RGB").getcolors()} == {DARK_COLOUR, LIT_COLOUR}
