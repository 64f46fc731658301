"""Zen's screen, which counts finesse faults and calls out each as it is made."""

from core.draw.widgets import Counter
from core.games.falling.modern.view import ModernView
from core.sound import REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FAULT_NAMES = (b"1 KEY OVER", b"2 KEYS OVER", b"3+ KEYS OVER")


class ZenView(ModernView):
    def gauge_kinds(self) -> list[int]:
        return super().gauge_kinds()[:1]

    def paint(self) -> "Iterator[None]":
        yield from super().paint()
        canvas = self.canvas
        _, label_y, x, y, font = self.layout.gauges[1]
        if self.layout.one_line:
            x = canvas.text("FAULTS", 0, label_y) + 2
        else:
            canvas.right("FAULTS", canvas.width, label_y)
        self._counter = Counter(canvas, x, y, 3, font)
        self._counter.show(self.game.faults)
        self._announced = self.game.faults

    def draw_stale(self) -> bool:
        if self._counter.value != self.game.faults:
            self._counter.show(self.game.faults)
            return True
        return super().draw_stale()

    def announce_lock(self) -> None:
        super().announce_lock()
        faults = self.game.faults - self._announced
        self._announced = self.game.faults
        if faults:
            if not self.game.cleared:
                self.callouts.clear()
            self.callouts.add(_FAULT_NAMES[min(faults, len(_FAULT_NAMES)) - 1])
            self.sound.play(REFUSE)

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        rows = super().report()[1]
        return "AT REST", [row for row in rows if row[0] not in ("TIME", "PIECES/SEC")]
