"""The clock of a timed game."""

from core.draw.canvas import Canvas
from core.draw.font import LARGE
from core.draw.widgets import Counter


class Clock:
    """Minutes, seconds and tenths."""

    def __init__(self, canvas: Canvas, x: int, y: int) -> None:
        self.value = -1
        self._minutes = Counter(canvas, x, y, 2)
        self._seconds = Counter(canvas, canvas.text(":", x + 12, y, LARGE), y, 2, zeros=2)
        self._tenths = Counter(canvas, canvas.text(".", x + 26, y, LARGE), y, 1)

    def show(self, tenths: int) -> None:
        self.value = tenths
        self._tenths.show(tenths % 10)
        if self._seconds.value != tenths // 10 % 60:
            self._seconds.show(tenths // 10 % 60)
            self._minutes.show(tenths // 600)
