"""Cubes seen from a corner, each hiding what is behind it.

A cube covers a hexagon 8 pixels square: two columns of three triangles. All cubes share one lattice
of these, with columns 4 pixels apart and rows 2 apart, so a depth for each triangle is enough.
"""

from core.draw.frame import HEIGHT, WIDTH, Frame
from core.draw.pictures import columns
from core.fast import inner_loop
from core.games.pit.pieces import MOST_CUBES

SETTLED = columns("....#... .#.#.#.. ..#.#.#. ...#.... #...#... #...#... ....#... ....#...")
FALLING = columns("........ ..####.. .######. #..##..# #...#..# #...#..# .##.###. ...##...")
LANDING = columns("...##... .######. .######. #..##..# #...#..# #...#..# .##.###. ...##...")

_UPPER = columns("...##... .######. .######. ...##... ........ ........ ........ ........")
_MIDDLE = columns("........ ........ #......# ###..### ###..### #......# ........ ........")
_LOWER = columns("........ ........ ........ ........ ...##... .######. .######. ...##...")
_COLUMNS = 10
_ROWS = 34
_CHANGE_SIZE = 10  # the eight columns of pixels that were flipped, then x and y


class Cubes:
    def __init__(self, frame: Frame, x: int, y: int) -> None:
        self._frame = frame
        self._x = x
        self._y = y
        self._nearest = bytearray(_COLUMNS * _ROWS)  # of the cubes that stay, at each triangle
        self._changes = bytearray(2 * MOST_CUBES * _CHANGE_SIZE)
        self.loose = 0  # how many cubes undraw() has still to take away

    @inner_loop
    def forget(self) -> None:
        """For when the pixels are wiped."""
        nearest: bytearray = self._nearest
        for at in range(_COLUMNS * _ROWS):
            nearest[at] = 0

    @inner_loop
    def draw(self, art: bytes, column: int, row: int, nearness: int, stays: int) -> None:
        """A cube that stays hides farther ones. Any other is loose, and is drawn farthest first."""
        frame = self._frame
        pixels: bytearray = frame.pixels
        nearest: bytearray = self._nearest
        changes: bytearray = self._changes
        upper: bytes = _UPPER
        middle: bytes = _MIDDLE
        lower: bytes = _LOWER
        loose: int = self.loose
        x: int = self._x
        y: int = self._y
        x += 4 * column
        y += 2 * row
        first = loose * _CHANGE_SIZE
        at = (y >> 3) * WIDTH + x
        for half in range(2):
            triangle = (column + half) * _ROWS + row
            shows_upper = 255 if nearness >= nearest[triangle] else 0
            shows_middle = 255 if nearness >= nearest[triangle + 1] else 0
            shows_lower = 255 if nearness >= nearest[triangle + 2] else 0
            if stays:
                for part in range(triangle, triangle + 3):
                    if nearness > nearest[part]:
                        nearest[part] = nearness
            for index in range(4 * half, 4 * half + 4):
                mask = upper[index] & shows_upper | middle[index] & shows_middle
                mask |= lower[index] & shows_lower
                old = pixels[at + index]
                if y < HEIGHT - 8:
                    old |= pixels[at + index + WIDTH] << 8
                else:
                    mask &= 255 >> (y & 7)  # the deepest pit's near corner is off the screen
                changes[first + index] = (old >> (y & 7) ^ art[index]) & mask
        frame.flip_part(self._changes, first, 8, x, y)
        if not stays:
            changes[first + 8] = x
            changes[first + 9] = y
            self.loose = loose + 1

    @inner_loop
    def undraw(self) -> None:
        """Takes away the loose cubes."""
        changes: bytearray = self._changes
        loose: int = self.loose
        for number in range(loose):
            at = number * _CHANGE_SIZE
            self._frame.flip_part(self._changes, at, 8, changes[at + 8], changes[at + 9])
        self.loose = 0
