"""A lattice of square cells on the canvas: a well, a board, or a piece on show."""

from core.draw.canvas import Bitmap, Canvas
from core.draw.frame import HEIGHT, WIDTH
from core.fast import inner_loop
from core.pieces import Form


class Cells:
    """Flips tiles at cell positions. It works out the canvas's turn once, to be quick in play."""

    def __init__(self, canvas: Canvas, left: int, top: int, size: int) -> None:
        self.canvas = canvas
        self.size = size
        self._flip = canvas.frame.flip_part
        # The frame's x and y change by these for each column across.
        self._across_x = 0 if canvas.orientation else size
        self._across_y = -size * canvas.orientation
        self.move_to(left, top)

    def move_to(self, left: int, top: int) -> None:
        orientation = self.canvas.orientation
        self._x = left if not orientation else top if orientation > 0 else WIDTH - top - self.size
        self._y = top if not orientation else HEIGHT - left - self.size if orientation > 0 else left

    def tile(self, columns: bytes) -> Bitmap:
        """Prepares a cell's picture, of at most its size, for flip_row() and flip_form()."""
        if self.canvas.orientation:
            columns += bytes(self.size - len(columns))
        return self.canvas.oriented(columns, self.size)

    @inner_loop
    def flip_row(self, tile: Bitmap, bits: int, row: int) -> None:
        across_x: int = self._across_x
        across_y: int = self._across_y
        x: int = self._x
        y: int = self._y
        x -= row * across_y  # down is a quarter turn on from across
        y += row * across_x
        width = len(tile)
        while bits:
            if not bits & 7:
                bits >>= 3
                x += across_x * 3
                y += across_y * 3
                continue
            if bits & 1:
                self._flip(tile, 0, width, x, y)
            bits >>= 1
            x += across_x
            y += across_y

    def flip_form(self, tile: Bitmap, form: Form, column: int = 0, row: int = 0) -> None:
        for mask in form.rows:
            self.flip_row(tile, mask << column, row)
            row += 1
