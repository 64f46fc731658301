"""Classic's screen, with a gauge of the other player's stack."""

from core.draw.canvas import Canvas
from core.draw.frame import INVERT
from core.games.falling.classic.duel import ClassicForTwo
from core.games.falling.classic.view import ClassicView
from core.sound import WARNING, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.options import Choices

DANGER_ROWS = 12


class DuelView(ClassicView):
    def __init__(
        self, rules: ClassicForTwo, canvas: Canvas, sound: Sound, settings: "Choices"
    ) -> None:
        super().__init__(rules.own, canvas, sound, settings)
        self._rival = rules.rival
        self._was_in_danger = False

    def paint(self) -> "Iterator[None]":
        self._gauge_top = self.game.HEIGHT
        return super().paint()

    def finish(self) -> None:
        ClassicView.finish(self)
        top = self._rival.grid.top
        if top != self._gauge_top:
            well = self.well
            x = self.canvas.width - 1 if self.canvas.orientation else well.left - 7
            width = 1 if self.canvas.orientation else 2
            height = abs(top - self._gauge_top) * well.size
            self.canvas.fill(x, well.row_y(min(top, self._gauge_top)), width, height, INVERT)
            self._gauge_top = top
        is_in_danger = self.game.HEIGHT - self.game.grid.top >= DANGER_ROWS
        if is_in_danger and not self._was_in_danger:
            self.sound.play(WARNING)
        self._was_in_danger = is_in_danger
