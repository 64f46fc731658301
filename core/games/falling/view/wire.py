"""The ghost where cells are too small for a pattern: a line through the middle of each."""

from core.draw.canvas import Canvas
from core.fast import inner_loop
from core.pieces import Form

WIRE_SIZE = 3  # of a cell
_STRIDE = 5  # bits from one row of cells to the next, so that a row's end has no neighbour
_WIDTH = 4 * WIRE_SIZE


class Wire:
    """Has the place of a Layer, in landscape. A shift redraws its picture without remaking it."""

    def __init__(self, canvas: Canvas, left: int, top: int, first: int) -> None:
        self._frame = canvas.frame
        self._left = left
        self._top = top - first * WIRE_SIZE
        self._first = first
        self._columns = bytearray(2 * _WIDTH)  # of the upper two rows of cells, then the lower
        self._cells = self._x = self._y = self._width = 0

    def show_form(self, form: Form, x: int, y: int, hidden: "list[int] | bytes") -> None:
        cells = shift = 0
        for mask in form.rows:
            if y >= self._first:
                cells |= (mask & ~(hidden[y] >> x)) << shift
                shift += _STRIDE
            y += 1
        x = self._left + x * WIRE_SIZE
        y = self._top + (y - shift // _STRIDE) * WIRE_SIZE
        if x != self._x or y != self._y or cells != self._cells:
            self._flip()
            if cells != self._cells:
                self._bend(cells)
            self._x = x
            self._y = y
            self._width = form.width * WIRE_SIZE
            self._flip()

    def hide_form(self) -> None:
        self._flip()
        self._cells = 0

    def _flip(self) -> None:
        if self._cells:
            self._frame.flip_part(self._columns, 0, self._width, self._x, self._y)
        if self._cells >> 2 * _STRIDE:
            y = self._y + 2 * WIRE_SIZE
            self._frame.flip_part(self._columns, _WIDTH, self._width, self._x, y)

    @inner_loop
    def _bend(self, cells: int) -> None:
        self._cells = cells
        columns: bytearray = self._columns
        for at in range(2 * _WIDTH):
            columns[at] = 0
        around = cells << _STRIDE  # the cell in hand is bit _STRIDE, with its neighbours about it
        index = 0
        while around >> _STRIDE:
            if around >> _STRIDE & 1:
                row = index // _STRIDE
                at = (row >> 1) * _WIDTH + (index - row * _STRIDE) * WIRE_SIZE
                middle = 2 << (row & 1) * WIRE_SIZE
                above = (around & 1) * (middle >> 1)
                below = (around >> 2 * _STRIDE & 1) * (middle << 1)
                columns[at] = columns[at] | (around >> _STRIDE - 1 & 1) * middle
                columns[at + 1] = columns[at + 1] | above | middle | below
                columns[at + 2] = columns[at + 2] | (around >> _STRIDE + 1 & 1) * middle
            around >>= 1
            index += 1
