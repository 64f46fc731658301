"""The pit from above: each column's height, and what the piece would do to it."""

from core.draw.canvas import Canvas
from core.draw.font import FIRST_CODE, LARGE, SMALL, Font
from core.draw.frame import INVERT
from core.draw.pictures import GLYPH_SIZE, columns
from core.fast import inner_loop
from core.games.pit.spot import Spot

# How a cell looks is one byte: a height or the cross, and these.
_SIGN = 15
_CROSS = 15  # the piece would leave a gap here
_LIT = 16  # the piece would rest here, and the height is what it would then be
_LEFT_STEP = 32  # a line, where the neighbour's height differs
_FAR_STEP = 64
_COVERS_GAP = 128
_KEPT = _LEFT_STEP | _FAR_STEP | _COVERS_GAP  # under the piece

_SIGN_SIZE = 7
_SMALL_CROSS = columns("....... .##.##. .#####. ..###.. .#####. .##.##. .......")
_LARGE_CROSS = columns("##...## ###.### .#####. ..###.. .#####. ###.### ##...##")
_CORNER = columns("..# .## ###")
_TALLEST = 12


def copy_glyph(font: Font, code: int, picture: bytearray, x: int, y: int) -> int:
    """Into a picture of one byte a column. Gives the x of the next."""
    at = (code - FIRST_CODE) * GLYPH_SIZE
    for column in range(font.glyphs[at]):
        picture[x + column] = font.glyphs[at + 1 + column] << y
    return x + font.glyphs[at] + 1


def _signs(font: Font, cross: bytes) -> bytearray:
    """Nothing for 0, then each height in the middle of a square, and last the cross."""
    signs = bytearray(_CROSS * _SIGN_SIZE) + cross
    left = (_SIGN_SIZE - font.width("0")) // 2
    top = (_SIGN_SIZE - font.height) // 2
    for height in range(1, _TALLEST + 1):
        x = height * _SIGN_SIZE + left
        if height > 9:
            signs[x - 1] = (1 << font.height) - 1 << top
            x += 1
        copy_glyph(font, ord("0") + height % 10, signs, x, top)
    return signs


class Plan:
    """41 pixels square. Its cells lie within the panel's pages if y is a multiple of 8."""

    def __init__(self, canvas: Canvas, layers: list[int], side: int, x: int, y: int) -> None:
        self._frame = canvas.frame
        self._layers = layers
        self._side = side
        self._pitch = pitch = 8 if side > 3 else 12
        self._signs = _signs(SMALL, _SMALL_CROSS) if side > 3 else _signs(LARGE, _LARGE_CROSS)
        size = side * pitch + 1
        self._x = x = x + (41 - size) // 2
        self._y = y = y + (41 - size) // 2
        self._stack = bytearray(side * side)
        self._wanted = bytearray(side * side)
        self._shown = bytearray(side * side)
        canvas.outline(x, y, size, size)
        dots = (b"\1" + bytes(pitch - 1)) * (side - 1)
        for row in range(1, side):
            self._frame.flip(dots[: 1 - pitch], x + pitch, y + row * pitch)

    @inner_loop
    def read_stack(self, top: int) -> None:
        """No layer from `top` up has a cube in it."""
        stack: bytearray = self._stack
        side: int = self._side
        cells = side * side
        for cell in range(cells):
            stack[cell] = 0
        covered = gaps = 0
        while top:
            layer: int = self._layers[top - 1]
            gaps |= covered & (layer ^ -1)
            tops = layer & (covered ^ -1)
            covered |= layer
            cell = 0
            while tops:
                if tops & 1:
                    stack[cell] = top
                tops >>= 1
                cell += 1
            top -= 1
        for cell in range(cells):
            look = height = stack[cell]
            if cell % side and stack[cell - 1] & _SIGN != height:
                look |= _LEFT_STEP
            if cell >= side and stack[cell - side] & _SIGN != height:
                look |= _FAR_STEP
            if gaps >> cell & 1:
                look |= _COVERS_GAP
            stack[cell] = look

    @inner_loop
    def read_piece(self, spot: Spot, cubes: int, fall: int) -> None:
        """Notes where the piece would land, `fall` layers down. `cubes` is 0 for no piece."""
        stack: bytearray = self._stack
        wanted: bytearray = self._wanted
        side: int = self._side
        for cell in range(side * side):
            wanted[cell] = stack[cell]
        for number in range(cubes):
            cube: int = spot.cube(number)
            cell = cube & 31
            z = (cube >> 5) - fall
            look = _LIT | z + 1
            if wanted[cell] & _SIGN == _CROSS:
                look = _CROSS
            elif z and wanted[cell] & (_LIT | _SIGN) != _LIT | z:  # no cube of its own is below
                below: int = self._layers[z - 1]
                if not below >> cell & 1:
                    look = _CROSS
            wanted[cell] = stack[cell] & _KEPT | look

    @inner_loop
    def update(self, most: int) -> int:
        """Redraws up to so many cells that are out of date, and says how many it did."""
        wanted: bytearray = self._wanted
        shown: bytearray = self._shown
        side: int = self._side
        done = 0
        for cell in range(side * side):
            if wanted[cell] != shown[cell] and done < most:
                self._redraw(cell, shown[cell], wanted[cell])
                shown[cell] = wanted[cell]
                done += 1
        return done

    @inner_loop
    def _redraw(self, cell: int, old: int, new: int) -> None:
        frame = self._frame
        side: int = self._side
        pitch: int = self._pitch
        x: int = self._x
        y: int = self._y
        x += cell % side * pitch + 1
        y += cell // side * pitch + 1
        inside = pitch - 1
        changed = old ^ new
        if changed & _SIGN:
            inset = inside - _SIGN_SIZE >> 1
            if old & _SIGN:
                first = (old & _SIGN) * _SIGN_SIZE
                frame.flip_part(self._signs, first, _SIGN_SIZE, x + inset, y + inset)
            if new & _SIGN:
                first = (new & _SIGN) * _SIGN_SIZE
                frame.flip_part(self._signs, first, _SIGN_SIZE, x + inset, y + inset)
        if changed & _LIT:
            frame.fill(x, y, inside, inside, INVERT)
        if changed & _LEFT_STEP:
            frame.fill(x - 1, y, 1, inside, INVERT)
        if changed & _FAR_STEP:
            frame.fill(x, y - 1, inside, 1, INVERT)
        if changed & _COVERS_GAP:
            frame.flip_part(_CORNER, 0, 3, x + inside - 3, y + inside - 3)
