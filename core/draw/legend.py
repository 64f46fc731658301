"""What is above and below a menu: its heading and its legend."""

from core.draw.canvas import Canvas
from core.draw.font import LARGE, SMALL
from core.draw.widgets import LEGEND_HEIGHT, button_name, key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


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
