"""A how-to-play page: little boards on the left, and a few lines beside them."""

from core.draw.canvas import Canvas
from core.draw.font import LARGE, SMALL
from core.draw.widgets import button_name
from core.games.table.view.tiles import CELL, DASH, OUTLINED, PATTERNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Page = tuple[str, Callable[[Canvas], Iterator[None]]]

_TOP = 9
_HEIGHT = 46
_TEXT_LEFT = 46
_LINE_HEIGHT = 8


def page(heading: str, text: str, *figures: str) -> "Page":
    """The text is wrapped. In it, / starts a new line and # is the B button.

    A figure is a sign, then its rows from the top: 0 to 4 are colours, and a to e the same in hand.
    The sign is $ for allowed, & for forbidden, > for an arrow, - for none, ^ when the first row is
    above the board, or * for loose pieces.
    """

    def paint(canvas: Canvas) -> "Iterator[None]":
        room = _HEIGHT // len(figures)
        for index, figure in enumerate(figures):
            sign, *rows = figure.split()
            top = _TOP + index * room + (room - len(rows) * CELL - 2) // 2
            yield from _paint_figure(canvas, sign, rows, top)
        lines = wrapped(text.replace("#", button_name(canvas, "B")), canvas.width - _TEXT_LEFT)
        yield
        y = _TOP + (_HEIGHT - len(lines) * _LINE_HEIGHT + 3) // 2
        for line in lines:
            canvas.text(line, _TEXT_LEFT, y)
            y += _LINE_HEIGHT
            yield

    return heading, paint


def wrapped(text: str, width: int) -> list[str]:
    lines = []
    gap = SMALL.width(" ") + 2
    for part in text.split("/"):
        used = width
        for word in part.split():
            needed = SMALL.width(word)
            if used + gap + needed > width:
                lines.append(word)
                used = needed
            else:
                lines[-1] += " " + word
                used += gap + needed
    return lines


def _paint_figure(canvas: Canvas, sign: str, rows: list[str], top: int) -> "Iterator[None]":
    right = len(rows[0]) * CELL + 2
    bottom = top + len(rows) * CELL + 1
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell != ".":
                tile = PATTERNS[int(cell)] if cell < "a" else OUTLINED[ord(cell) - ord("a")]
                canvas.picture(tile, 1 + x * CELL, top + y * CELL)
        yield
    if sign != "*":
        rim = top + CELL * (sign == "^")
        canvas.fill(0, rim, 1, bottom - rim)
        canvas.fill(right, rim, 1, bottom - rim)
        canvas.fill(0, bottom, right + 1, 1)
        if sign == "^":
            canvas.picture(DASH * (right // 3), 0, rim)
        elif sign != "-":
            canvas.text(sign, right + 3, (top + bottom) // 2 - 3, LARGE)
        yield
