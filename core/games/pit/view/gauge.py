"""A bar for each layer, which says how full it is and what the piece would add."""

from core.draw.frame import Frame
from core.draw.pictures import columns
from core.fast import inner_loop
from core.games.pit.spot import Spot

_PITCH = 4
_SOLID = 7
_HOLLOW = 5
_DOT = 2
_ARROW = columns("..# ### ..#")

# What is kept of each bar: counts of cells, from the left.
_SETTLED = 0
_WITH_PIECE = 1
_NOT_COVERED = 2  # the rest are gaps under other cubes
_COUNTS = 3


def _count(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


class Gauge:
    """Up to 40 pixels wide. The last cells of a layer are drawn wider, and as dots while empty."""

    def __init__(self, frame: Frame, layers: list[int], side: int, x: int, bottom: int) -> None:
        self._frame = frame
        self._layers = layers
        self._x = x
        self._bottom = bottom
        self._cells = cells = side * side
        wide, dot = (5, b"\0\2\0") if side > 3 else (cells, b"\0\0\2\0")
        narrow = cells - wide
        self._ends = bytes([n + max(n - narrow, 0) * (len(dot) - 1) for n in range(cells + 1)])
        dots = bytes(narrow) + dot * wide
        # Each count flips one of these, from the left as far as it reaches.
        self._strips = (
            bytes([_SOLID ^ _HOLLOW]) * len(dots),
            bytes([_HOLLOW ^ column for column in dots]),
            bytes([_HOLLOW if column == _DOT else 0 for column in dots]),
        )
        self._empty = dots
        self._wanted = bytearray((0, 0, cells) * len(layers))
        self._shown = bytearray(self._wanted)
        self._arrows = self._wanted_arrows = 0  # a bit for each layer that the piece would fill
        self._next = 0

    def paint_bar(self, z: int) -> None:
        self._frame.flip(self._empty, self._x, self._y(z))
        self._frame.flip(b"\7", self._x - 1, self._y(z))

    def read_stack(self) -> None:
        covered = 0
        for z in range(len(self._layers) - 1, -1, -1):
            layer = self._layers[z]
            self._wanted[z * _COUNTS + _SETTLED] = _count(layer)
            self._wanted[z * _COUNTS + _NOT_COVERED] = self._cells - _count(covered & ~layer)
            covered |= layer

    @inner_loop
    def read_piece(self, spot: Spot, cubes: int, fall: int) -> None:
        """Notes where the piece would land, `fall` layers down. `cubes` is 0 for no piece."""
        wanted: bytearray = self._wanted
        depth: int = len(self._layers)
        cells: int = self._cells
        for z in range(depth):
            wanted[z * _COUNTS + _WITH_PIECE] = wanted[z * _COUNTS + _SETTLED]
        arrows = 0
        for number in range(cubes):
            cube: int = spot.cube(number)
            z = (cube >> 5) - fall
            at = z * _COUNTS + _WITH_PIECE
            wanted[at] = wanted[at] + 1
            if wanted[at] == cells:
                arrows |= 1 << z
        self._wanted_arrows = arrows
        self._next = 0

    def drain(self, z: int, cells: int) -> None:
        """A layer that is clearing has only so many left."""
        self._wanted[z * _COUNTS + _SETTLED] = self._wanted[z * _COUNTS + _WITH_PIECE] = cells
        self._next = 0

    def update(self) -> bool:
        """Redraws one part of one bar, if any is out of date."""
        wanted = self._wanted
        shown = self._shown
        if wanted != shown:
            at = self._next
            while wanted[at] == shown[at]:
                at += 1
            self._next = at
            left = self._ends[min(wanted[at], shown[at])]
            width = self._ends[max(wanted[at], shown[at])] - left
            shown[at] = wanted[at]
            strip = self._strips[at % _COUNTS]
            self._frame.flip_part(strip, left, width, self._x + left, self._y(at // _COUNTS))
            return True
        if self._arrows == self._wanted_arrows:
            return False
        for z in range(len(self._layers)):
            if (self._arrows ^ self._wanted_arrows) >> z & 1:
                self._frame.flip(_ARROW, self._x + len(self._empty) + 1, self._y(z))
        self._arrows = self._wanted_arrows
        return True

    def _y(self, z: int) -> int:
        return self._bottom + 1 - _PITCH * (z + 1)
