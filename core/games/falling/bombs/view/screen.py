"""What the screens of Contest and Puzzle share."""

from core.draw.canvas import Canvas
from core.draw.font import Font
from core.draw.widgets import Counter
from core.games.falling.bombs import rules
from core.games.falling.bombs.minefield import blast_height, blast_width
from core.games.falling.bombs.view import sounds
from core.games.falling.bombs.view.preview import NO_PIECE, Preview
from core.games.falling.bombs.view.well import BombWell, Ring
from core.games.falling.view.callouts import Callouts
from core.games.falling.view.falling import FallingView
from core.games.falling.view.layout import Layout
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.options import Choices

_BLASTS = [f"{blast_width(rows)}X{blast_height(rows)}".encode() for rows in range(11)]
_SOUNDS = (
    (rules.LIT, sounds.FUSE),
    (rules.BLASTED, sounds.BOOM),
    (rules.LARGE_BLASTED, sounds.LARGE_BOOM),
    (rules.MERGED, sounds.MERGE),
    (rules.EMPTIED, sounds.EMPTY),
)
_CLEAR = (b"   CLEAR!",)
_ALL_CLEAR = (b"     ALL", b"   CLEAR!")
_NO_SIGN: tuple[bytes, ...] = ()


class BombsLayout(Layout):
    gauges: tuple[tuple[int, int, int, int, Font], ...] = ()
    previews = ()  # the shared ones would show no bombs
    wall_gap = 1
    queue: tuple[tuple[int, int, int], ...]
    stage: tuple[int, int, Font]
    blast: tuple[int, int, Font]
    points: tuple[int, int, Font]


class BombsView(FallingView):
    well_class = BombWell
    tune = sounds.TUNE
    game: rules.Bombs
    layout: BombsLayout
    well: BombWell

    def __init__(
        self, game: rules.Bombs, canvas: Canvas, sound: Sound, settings: "Choices"
    ) -> None:
        super().__init__(game, canvas, sound, settings)
        self.has_hard_drop = False

    def paint(self) -> "Iterator[None]":
        yield from super().paint()
        canvas, layout, well = self.canvas, self.layout, self.well
        self.ring = Ring(canvas, well)
        self._sign = Callouts(canvas, well.left + well.width // 2 - 19, well.row_y(3), 4)
        self._signed = _NO_SIGN
        self._stage = Counter(canvas, layout.stage[0], layout.stage[1], 2, layout.stage[2])
        self._blast = b""
        self._news = 0
        yield
        self._queue = [Preview(canvas, spot) for spot in layout.queue]
        yield
        while self._draw_panel():
            yield

    def draw(self) -> None:
        super().draw()
        self._news = self.game.events

    def finish(self) -> None:
        self.ring.tick()
        super().finish()
        news = self._news
        self._news = 0
        if news >= rules.LIT:
            for event, effect in _SOUNDS:
                if news & event:
                    self.sound.play(effect)
            if news & (rules.BLASTED | rules.LARGE_BLASTED):
                self.ring.spread(self.game.grid.last_blast)
            elif news & rules.MERGED:
                self._call_out(b"BIG BOMB")

    def catch_up(self) -> bool:
        return self.ring.update() or super().catch_up()

    def draw_stale(self) -> bool:
        return self.well.catch_up() or self._draw_panel() or super().draw_stale()

    def announce_lock(self) -> None:
        game = self.game
        for row in range(game.grid.top, game.HEIGHT):
            if game.grid.rows[row] == game.grid.full and game.grid.bombs[row]:
                return
        if game.cleared:
            self.sound.play(sounds.WAITS)
            self._call_out(b"NO BOMB")

    def draw_clearing(self) -> None:
        """Full rows do not clear."""

    def draw_ending(self, frames: int) -> None:
        from core.games.falling.bombs.view.ending import draw_ending

        draw_ending(self.well, self.ring, self.sound, frames)

    def sign(self) -> tuple[bytes, ...]:
        """The lines that stand in the well for as long as they are true."""
        if self.game.won:
            return _ALL_CLEAR
        return _CLEAR if self.game.phase == rules.CLEARED else _NO_SIGN

    def _call_out(self, words: bytes) -> None:
        self.callouts.clear()
        self.callouts.add(words)

    def _draw_panel(self) -> bool:
        """Redraws one thing that is out of date, if there is one."""
        game = self.game
        sign = self.sign()
        if sign is not self._signed:
            self._signed = sign
            self._sign.clear()
            for line in sign:
                self._sign.add(line)
        if self._sign.update():
            return True
        for index in range(len(self._queue)):
            piece = game.queue[index] << 8 | game.loads[index]
            if self._queue[index].update(piece if index < game.previews else NO_PIECE):
                return True
        if self._stage.value != game.level:
            self._stage.show(game.level)
            return True
        rows = game.power if game.phase == rules.BLASTING else game.grid.full_rows()
        if game.phase > rules.BLASTING or not rows or game.under_control:
            rows += 1  # the row that will set it off
        blast = _BLASTS[min(rows, len(_BLASTS) - 1)]
        if blast is self._blast:
            return False
        x, y, font = self.layout.blast
        self.canvas.letters(self._blast or blast, x, y, font)
        self._blast = b"" if self._blast else blast
        return True

    def _paint_walls(self, layout: Layout) -> None:
        """In landscape the cells fill the screen's height, and its edge is the floor."""
        if self.canvas.orientation:
            super()._paint_walls(layout)
            return
        for x in (self.well.left - 1, self.well.left + self.well.width + 1):
            self.canvas.fill(x, 0, 1, self.canvas.height)
