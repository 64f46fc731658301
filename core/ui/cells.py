"""A lattice of square cells on the canvas: a well, a board, or a piece on show."""

from core.pieces import Form
from core.ui.canvas import Canvas
from core.ui.frame import HEIGHT, WIDTH


class Cells:
    """Flips tiles at cell positions. It works out the canvas's turn once, to be quick in play."""

    def __init__(self, canvas: Canvas, left: int, top: int, size: int) -> None:
        self.canvas = canvas
        self.size = size
        self._flip = canvas.frame.flip
        # The frame's x and y change by these for each column across, and each row down.
        step = size * canvas.turn
        self._across_x = self._down_y = 0 if step else size
        self._across_y = -step
        self._down_x = step
        self.move_to(left, top)

    def move_to(self, left: int, top: int) -> None:
        turn = self.canvas.turn
        self._x = left if not turn else top if turn > 0 else WIDTH - top - self.size
        self._y = top if not turn else HEIGHT - left - self.size if turn > 0 else left

    def tile(self, columns: bytes) -> bytes:
        """Prepares a cell's picture, of at most its size, for flip_row() and flip_form()."""
        if self.canvas.turn:
            columns += bytes(self.size - len(columns))
        return self.canvas.turned(columns, self.size)

    def flip_row(self, tile: bytes, bits: int, row: int) -> None:
        across_x = self._across_x
        across_y = self._across_y
        x = self._x + row * self._down_x
        y = self._y + row * self._down_y
        while bits:
            if not bits & 7:
                bits >>= 3
                x += across_x * 3
                y += across_y * 3
                continue
            if bits & 1:
                self._flip(tile, x, y)
            bits >>= 1
            x += across_x
            y += across_y

    def flip_form(self, tile: bytes, form: Form, column: int = 0, row: int = 0) -> None:
        for mask in form.rows:
            self.flip_row(tile, mask << column, row)
            row += 1
