import random
import unicodedata

import pytest

from sim.export.picture import to_image
from sim.host.text_picture import BRAILLE, largest_scale, text_size, to_lines

PIXELS = random.Random(3).randbytes(1024)
DOT_NUMBERS = ("14", "25", "36", "78")


@pytest.mark.parametrize(
    "columns, lines, orientation, scale",
    [
        (80, 23, 0, BRAILLE),
        (127, 60, 0, BRAILLE),
        (128, 32, 0, 1),
        (300, 70, 0, 2),
        (63, 23, 0, None),
        (80, 23, 1, None),
        (80, 32, 1, BRAILLE),
        (80, 64, -1, 1),
    ],
)
def test_the_largest_picture_that_fits(columns, lines, orientation, scale):
    assert largest_scale(columns, lines, orientation) == scale


@pytest.mark.parametrize("orientation", [0, 1])
def test_braille_has_a_dot_for_each_pixel(orientation):
    lines, image = to_lines(PIXELS, BRAILLE, orientation), to_image(PIXELS, 1, orientation)
    assert (len(lines[0]), len(lines)) == text_size(BRAILLE, orientation)
    for y in range(image.height):
        for x in range(image.width):
            name = unicodedata.name(lines[y // 4][x // 2])
            assert (DOT_NUMBERS[y % 4][x % 2] in name) == image.getpixel((x, y))


@pytest.mark.parametrize("scale", [1, 2])
def test_half_blocks_are_two_pixels_each(scale):
    lines, image = to_lines(PIXELS, scale, 0), to_image(PIXELS, scale)
    assert (len(lines[0]), len(lines)) == text_size(scale, 0)
    shown = [glyph in ("█▀", "█▄")[half] for line in lines for half in (0, 1) for glyph in line]
    assert shown == list(image.tobytes())
