"""The pit from its near corner: the stack, the piece, and the piece again where it would land."""

from core.draw.canvas import Bitmap
from core.draw.frame import HEIGHT, LIT, PAGES, WIDTH, Frame
from core.fast import inner_loop
from core.games.pit.spot import Spot
from core.games.pit.view.cubes import FALLING, LANDING, SETTLED, Cubes

_WIDTH = 41
_CUBES_A_SLICE = 4  # of the piece; the stack's take twice as long to find


class Picture:
    """Draws a little at a time, in update(). It owns its 41 columns from top to bottom."""

    def __init__(self, frame: Frame, layers: list[int], side: int, x: int, y: int) -> None:
        self._frame = frame
        self._layers = layers
        self._side = side
        self._depth = len(layers)
        self._full = (1 << side * side) - 1
        self._left = x
        self._y = y
        self._cubes = Cubes(frame, x + 20 - 4 * side, y)
        self._drawn = [0] * len(layers)  # the cubes of the stack that need no drawing
        self._background = bytearray(PAGES * _WIDTH)
        self._row = bytearray(_WIDTH)
        self._pages_to_wipe = 0
        self._next_layer = 0
        self._spot: Spot | None = None
        self._fall = self._count = self._next_cube = 0
        self._is_stale = False  # the piece as drawn is out of date

    def paint_walls(self) -> None:
        """Dots for the three far edges and the floor."""
        frame = self._frame
        side = self._side
        middle = self._left + 20
        floor = self._y + 4 * self._depth
        for x in range(side + 1):
            for y in range(side + 1):
                if floor + 2 * (x + y) < HEIGHT:
                    frame.fill(middle + 4 * (x - y), floor + 2 * (x + y), 1, 1, LIT)
        for y in range(self._y, floor, 8):
            dots = b"\x11" if y + 4 < floor else b"\1"
            frame.flip(dots, middle, y)
            frame.flip(dots, middle - 4 * side, y + 2 * side)
            frame.flip(dots, middle + 4 * side, y + 2 * side)
        for page in range(PAGES):
            at = page * WIDTH + self._left
            self._background[page * _WIDTH : (page + 1) * _WIDTH] = frame.pixels[at : at + _WIDTH]

    def show_piece(self, spot: Spot, cubes: int, fall: int) -> None:
        """Shows the piece, and again `fall` layers down. `cubes` is 0 for no piece."""
        self._spot = spot
        self._count = cubes
        self._fall = fall
        self._next_cube = 0 if fall else cubes
        self._is_stale = True

    def show_stack(self, has_lost_cubes: bool) -> None:
        """Call show_piece() too."""
        for z in range(self._depth):
            if has_lost_cubes or self._layers[z] == self._full:
                self._drawn[z] = 0
        if has_lost_cubes:
            self._pages_to_wipe = PAGES
        self._next_layer = 0

    def update(self) -> bool:
        """False once nothing is left to draw."""
        if self._is_stale and self._cubes.loose:
            self._cubes.undraw()
            return True
        self._is_stale = False
        if self._pages_to_wipe:
            self._pages_to_wipe -= 1
            self._wipe(self._pages_to_wipe)
            if not self._pages_to_wipe:
                self._cubes.forget()
            return True
        if self._next_layer < self._depth and self._draw_settled_cube():
            self._draw_settled_cube()
            return True
        if self._spot is None or self._next_cube == 2 * self._count:
            return False
        self._draw_loose_cubes(self._spot)
        return True

    @inner_loop
    def _wipe(self, page: int) -> None:
        pixels: bytearray = self._frame.pixels
        background: bytearray = self._background
        row: bytearray = self._row
        left: int = self._left
        for x in range(_WIDTH):
            row[x] = pixels[page * WIDTH + left + x] ^ background[page * _WIDTH + x]
        self._frame.flip_part(self._row, 0, _WIDTH, left, 8 * page)

    def _draw_settled_cube(self) -> bool:
        while self._next_layer < self._depth:
            z = self._next_layer
            layer = self._layers[z]
            missing = layer & ~self._drawn[z]
            if missing and z + 1 < self._depth:
                missing &= ~self._hidden(layer, self._layers[z + 1])
            if missing:
                cell = 0
                while not missing >> cell & 1:
                    cell += 1
                self._drawn[z] |= 1 << cell
                self._draw(LANDING if layer == self._full else SETTLED, cell, z, 1)
                return True
            self._next_layer += 1
        return False

    def _hidden(self, layer: int, above: int) -> int:
        """The cubes with another on each of the three faces that could be seen."""
        side = self._side
        last_column = self._full // ((1 << side) - 1) << side - 1
        return above & layer >> side & layer >> 1 & ~last_column

    def _draw_loose_cubes(self, spot: Spot) -> None:
        """The next few: first where they would land, and then where they are."""
        count = self._count
        first = self._next_cube
        self._next_cube = end = min(first + _CUBES_A_SLICE, 2 * count)
        for number in range(first, end):
            cube = spot.cube(number % count)
            if number < count:
                self._draw(LANDING, cube & 31, (cube >> 5) - self._fall, 0)
            else:
                self._draw(FALLING, cube & 31, cube >> 5, 0)

    @inner_loop
    def _draw(self, art: Bitmap, cell: int, z: int, stays: int) -> None:
        side: int = self._side
        depth: int = self._depth
        y = cell // side
        x = cell - y * side
        self._cubes.draw(art, side - 1 + x - y, x + y + 2 * (depth - 1 - z), x + y + z + 1, stays)
