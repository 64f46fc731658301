"""Small things that many screens draw."""

from core.buttons import B
from core.draw.canvas import Canvas
from core.draw.font import LARGE, SMALL, Font
from core.draw.frame import INVERT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

LEGEND_HEIGHT = 7
_ZERO = 48
_BLANK = 32


def button_name(canvas: Canvas, name: str) -> str:
    """What to call a button on this board: with five, B is a long press of A."""
    return "LONG A" if name == "B" and not canvas.buttons & B else name


def key(canvas: Canvas, name: str, x: int, y: int) -> int:
    """A button's name, dark on a lit key cap seven high. Returns the x that follows it."""
    name = button_name(canvas, name)
    if name[0] in "<>^_":
        return canvas.text(name, x, y + 1) + 1
    right = canvas.text(name, x + 1, y + 1)
    canvas.fill(x, y, right - x, LEGEND_HEIGHT, INVERT)
    return right + 2


def legend(canvas: Canvas, items: "tuple[tuple[str, str], ...]") -> "Iterator[None]":
    """Paints (button, action) pairs across the bottom row, or a row each when upright."""
    widths = [SMALL.width(button_name(canvas, name) + action) + 4 for name, action in items]
    gap = min(9, (canvas.width - sum(widths)) // len(items))
    x = (canvas.width - sum(widths) - gap * (len(items) - 1)) // 2
    y = canvas.height - LEGEND_HEIGHT
    if canvas.orientation:
        y -= (len(items) - 1) * 9
    for (name, action), width in zip(items, widths):
        if canvas.orientation:
            x = (canvas.width - max(widths)) // 2
        canvas.text(action, key(canvas, name, x, y), y + 1)
        if canvas.orientation:
            y += 9
        x += width + gap
        yield


def heading(canvas: Canvas, text: str) -> None:
    """A title across the top row, between two rules."""
    font = LARGE if LARGE.width(text) <= canvas.width else SMALL
    left = (canvas.width - font.width(text)) // 2
    right = canvas.text(text, left, 0, font) + 2
    if left > 5:
        canvas.fill(0, 3, left - 3, 1)
        canvas.fill(right, 3, canvas.width - right, 1)


def paragraph(canvas: Canvas, text: str, y: int) -> "Generator[None, None, int]":
    """Paints small text, wrapped and centred. Returns the y below it."""
    words = text.split()
    while words:
        line = words.pop(0)
        while words and SMALL.width(line + " " + words[0]) <= canvas.width:
            line += " " + words.pop(0)
        canvas.centred(line, canvas.width // 2, y)
        y += 7
        yield
    return y


class Counter:
    """A right-aligned number that redraws only the digits that change, and never allocates."""

    def __init__(
        self, canvas: Canvas, x: int, y: int, digits: int, font: Font = LARGE, zeros: int = 1
    ) -> None:
        self._canvas = canvas
        self._font = font
        self._pitch = font.width("0") + 1
        self._x = x
        self._y = y
        self._codes = bytearray(b" " * digits)
        self._most: int = 10**digits - 1
        self._zeros = zeros  # pad with zeros to this many digits
        self.value = -1

    def show(self, value: int) -> None:
        self.value = value
        value = min(value, self._most)
        codes = self._codes
        place = len(codes)
        padded_from = place - self._zeros
        while place:
            place -= 1
            code = _ZERO + value % 10 if value or place >= padded_from else _BLANK
            value //= 10
            if code != codes[place]:
                x = self._x + place * self._pitch
                self._canvas.glyph(codes[place], x, self._y, self._font)
                self._canvas.glyph(code, x, self._y, self._font)
                codes[place] = code
