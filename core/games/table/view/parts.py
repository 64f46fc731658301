"""Parts of a table screen. Each remembers what it shows, and inverts it to take it away.

show() does a millisecond or two of work, and is True if it did any.
"""

from core.draw.canvas import Canvas
from core.draw.font import SMALL
from core.draw.frame import INVERT
from core.draw.widgets import LEGEND_HEIGHT, button_name
from core.games.table.moves import NOTHING

_ZERO = 48
_DIGIT_WIDTH = 4


class Label:
    """A name, a number under 100 and some text, from x, or centred if there is a width."""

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
        x = canvas.letters(self._name, x, y)
        if number >= 10:
            x = canvas.glyph(_ZERO + number // 10, x, y)
        if number >= 0:
            x = canvas.glyph(_ZERO + number % 10, x, y)
        canvas.letters(self._text, x, y)


class Key:
    """A button's cap and what it does. The cap goes when it does nothing."""

    def __init__(self, canvas: Canvas, name: str, x: int, y: int) -> None:
        self._canvas = canvas
        self._name = button_name(canvas, name).encode()
        self._x = x
        self._y = y
        self._capped = False
        self._action = Label(canvas, x + SMALL.width_of(self._name) + 4, y + 1)

    def show(self, action: bytes) -> bool:
        if self._capped == (action != b""):
            return self._action.show(action)
        self._capped = not self._capped
        right = self._canvas.letters(self._name, self._x + 1, self._y + 1)
        self._canvas.fill(self._x, self._y, right - self._x, LEGEND_HEIGHT, INVERT)
        return True
