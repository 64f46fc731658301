"""Contest's screen."""

from core.draw.font import LARGE, SMALL
from core.draw.widgets import Counter
from core.games.falling.bombs.contest import Contest
from core.games.falling.bombs.view.screen import BombsLayout, BombsView
from core.sound import WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LOW_POINTS = 10


class _Wide(BombsLayout):
    well = (44, 0, 4)
    gauges = ((0, 0, 0, 7, LARGE),)
    labels = (("STAGE", 0, 20), ("POINTS", 0, 31), ("BLAST", 0, 50), ("NEXT", 99, 0))
    boxes = ((92, 7, 31, 19),)
    queue = ((96, 11, 6),)
    stage = (28, 19, LARGE)
    points = (16, 38, LARGE)
    blast = (0, 57, LARGE)
    callouts = (89, 30, 1)
    hints = (86, 58)


class _Upright(BombsLayout):
    well = (2, 25, 6)
    gauges = ((0, 0, 0, 0, LARGE),)
    one_line = True
    labels = (("ST", 0, 11), ("PT", 18, 11))
    queue = ((47, 0, 4),)
    stage = (8, 11, SMALL)
    points = (26, 11, SMALL)
    blast = (45, 11, SMALL)
    callouts = (0, 18, 1)


class ContestView(BombsView):
    layouts = (_Wide(), _Upright())
    game: Contest

    def gauge_kinds(self) -> list[int]:
        return super().gauge_kinds()[:1]

    def paint(self) -> "Iterator[None]":
        yield from super().paint()
        x, y, font = self.layout.points
        self._points = Counter(self.canvas, x, y, 4, font)
        self._points.show(self.game.points)

    def announce_lock(self) -> None:
        if self.game.points <= _LOW_POINTS:
            self.sound.play(WARNING)
        super().announce_lock()

    def draw_stale(self) -> bool:
        if self._points.value == self.game.points:
            return super().draw_stale()
        self._points.show(self.game.points)
        return True

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        from core.games.falling.bombs.view.report import report

        game = self.game
        loss = "GAME OVER" if game.points else "NO POINTS"
        return report(game, loss, ("SCORE", game.score), ("STAGE", game.level))
