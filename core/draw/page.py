"""Text that takes more than one line."""

from core.draw.canvas import Canvas
from core.draw.font import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def wrapped(text: str, width: int) -> list[str]:
    """Lines of small text."""
    lines = []
    used = width
    for word in text.split():
        used += SMALL.width(" " + word) + 1
        if used > width:
            lines.append(word)
            used = SMALL.width(word)
        else:
            lines[-1] += " " + word
    return lines


def paragraph(canvas: Canvas, text: str, y: int) -> "Generator[None, None, int]":
    """Paints small text, wrapped and centred. Returns the y below it."""
    for line in wrapped(text, canvas.width):
        canvas.centred(line, canvas.width // 2, y)
        y += 7
        yield
    return y
