"""Parts of a table screen. Each remembers what it shows, and inverts it to take it away.

show() does a millisecond or two of work, and is True if it did any.
"""

from core.draw.canvas import Canvas
from core.draw.cells import Cells
from core.draw.font import SMALL
from core.draw.widgets import button_name, key
from core.games.table.board import COLUMNS, ROWS, SKY, Board
from core.games.table.moves import NOTHING, colour_of, form_of, x_of, y_of
from core.games.table.view.tiles import CELL

_MOST_PIECES = 22
_ZERO = 48
_DIGIT_WIDTH = 4


class Label:
    """A name, some text and a number under 100, from x, or centred if there is a width."""

    def __init__(self, canvas: Canvas, x: int, y: int, width: int = 0) -> None:
        self._canvas = canvas
        self._x = x
        self._y = y
        self._width = width
        self._name = self._text = b""
        self._number = NOTHING

    def show(self, text: bytes, name: bytes = b"", number: int = NOTHING) -> bool:
        if text == self._text and name == self._name and number == self._number:
            return False
        if self._text or self._name or self._number != NOTHING:
            self._flip()
            self._name = self._text = b""
            self._number = NOTHING
        else:
            self._name = name
            self._text = text
            self._number = number
            self._flip()
        return True

    def _flip(self) -> None:
        canvas = self._canvas
        x = self._x
        y = self._y
        number = self._number
        if self._width:
            digits = (number >= 0) + (number >= 10)
            used = SMALL.width_of(self._name) + SMALL.width_of(self._text) + digits * _DIGIT_WIDTH
            x += (self._width - used - 1) // 2
        x = canvas.letters(self._text, canvas.letters(self._name, x, y), y)
        if number >= 10:
            x = canvas.glyph(_ZERO + number // 10, x, y)
        if number >= 0:
            canvas.glyph(_ZERO + number % 10, x, y)


class Key:
    """A button's cap and what it does. The cap goes when it does nothing."""

    def __init__(self, canvas: Canvas, name: str, x: int, y: int) -> None:
        self._canvas = canvas
        self._name = name
        self._x = x
        self._y = y
        self._capped = False
        self._action = Label(canvas, x + SMALL.width(button_name(canvas, name)) + 4, y + 1)

    def show(self, action: bytes) -> bool:
        if self._capped == (action != b""):
            return self._action.show(action)
        self._capped = not self._capped
        key(self._canvas, self._name, self._x, self._y)
        return True


class Sprite:
    """One piece on a lattice, drawn with one tile. Rows above `first_row` are not drawn."""

    def __init__(self, cells: Cells, first_row: int = 0) -> None:
        self.cells = cells
        self._first_row = first_row
        self._move = NOTHING
        self._tile = b""

    def show(self, move: int, tile: bytes) -> bool:
        if move == self._move and (tile is self._tile or move == NOTHING):
            return False
        if self._move != NOTHING:
            self.flip(self._move, self._tile)
        if move != NOTHING:
            self.flip(move, tile)
        self._move = move
        self._tile = tile
        return True

    def flip(self, move: int, tile: bytes) -> None:
        x = x_of(move)
        y = y_of(move)
        for mask in form_of(move).rows:
            if y >= self._first_row:
                self.cells.flip_row(tile, mask << x, y)
            y += 1


class Tray:
    """A board between two walls, with a tile for each colour. `hand` hovers over it."""

    def __init__(
        self, canvas: Canvas, left: int, top: int, size: int, tiles: tuple[bytes, ...]
    ) -> None:
        gutter = size == CELL  # a full-size tray has room for outlines, and for sticking out
        first_row = SKY - 1 if gutter else SKY
        self.hand = Sprite(Cells(canvas, left + 1, top - SKY * size, size), first_row)
        self._canvas = canvas
        self._left = left
        self._top = top
        self._width = COLUMNS * size + gutter + 2
        self._height = ROWS * size + gutter
        self._tiles = tiles
        self._shown = [NOTHING] * _MOST_PIECES  # of fixed length, as resizing allocates
        self._count = 0

    def paint_walls(self) -> None:
        canvas = self._canvas
        canvas.fill(self._left, self._top, 1, self._height)
        canvas.fill(self._left + self._width - 1, self._top, 1, self._height)
        canvas.fill(self._left, self._top + self._height, self._width, 1)

    def show(self, board: Board) -> bool:
        shown = self._shown
        laid = board.laid
        total = len(laid)
        count = self._count
        same = 0
        while same < count and same < total and shown[same] == laid[same]:
            same += 1
        if same == count == total:
            return False
        if count > same:
            move = shown[count - 1]
            self._count = count - 1
        else:
            move = shown[count] = laid[count]
            self._count = count + 1
        self.hand.flip(move, self._tiles[colour_of(move)])
        return True
