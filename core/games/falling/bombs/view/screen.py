"""What the screens of Contest and Puzzle share."""

from core.buttons import DOWN
from core.draw.canvas import Canvas
from core.draw.font import Font
from core.draw.view import View
from core.draw.widgets import Counter
from core.games.falling.bombs import rules
from core.games.falling.bombs.minefield import blast_height, blast_width
from core.games.falling.bombs.view import sounds
from core.games.falling.bombs.view.preview import NO_PIECE, Preview
from core.games.falling.bombs.view.well import BombWell, Ring
from core.games.falling.events import LOCKED, RESTACKED, ROTATED, SHIFTED
from core.games.falling.view.callouts import Callouts
from core.games.falling.view.layout import Layout
from core.options import GHOST
from core.sound import BEAT, LOCK, LOSE, MOVE, SILENCE, TURN, WIN, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.options import Choices

_BLASTS = [f"{blast_width(rows)}X{blast_height(rows)}".encode() for rows in range(11)]
_SOUNDS = (
    (SHIFTED, MOVE),
    (ROTATED, TURN),
    (LOCKED, LOCK),
    (rules.LIT, sounds.FUSE),
    (rules.BLASTED, sounds.BOOM),
    (rules.LARGE_BLASTED, sounds.LARGE_BOOM),
    (rules.MERGED, sounds.MERGE),
    (rules.EMPTIED, sounds.EMPTY),
)
_CALM_ROWS = 6  # the tune quickens a step for each three rows of stack above this
_CLEAR = (b"   CLEAR!",)
_ALL_CLEAR = (b"     ALL", b"   CLEAR!")
_NO_SIGN: tuple[bytes, ...] = ()


class BombsLayout(Layout):
    queue: tuple[tuple[int, int, int], ...]
    stage: tuple[int, int, Font]
    blast: tuple[int, int, Font]
    points: tuple[int, int, Font]


class BombsView(View):
    """It is no FallingView: rows never clear here, and a board has no room for unused code."""

    has_upright = True
    layouts: tuple[BombsLayout, BombsLayout]  # landscape and upright

    def __init__(
        self, game: rules.Bombs, canvas: Canvas, sound: Sound, settings: "Choices"
    ) -> None:
        super().__init__(canvas, sound)
        self.game = game
        self.settings = settings
        self._has_ghost = GHOST.read(settings)
        self._has_ended = False

    def paint(self) -> "Iterator[None]":
        canvas, game = self.canvas, self.game
        self.layout = layout = self.layouts[canvas.orientation != 0]
        self.well = well = BombWell(game, canvas, *layout.well)
        yield
        self.ring = Ring(canvas, well)
        self.callouts = Callouts(canvas, *layout.callouts)
        self._sign = Callouts(canvas, well.left + well.width // 2 - 19, well.row_y(3), 4)
        self._signed = _NO_SIGN
        self._stage = Counter(canvas, layout.stage[0], layout.stage[1], 2, layout.stage[2])
        self._blast = b""
        self._events = self._ending_frames = 0
        self._paint_walls()
        yield
        self._draw_move()
        self._queue = [Preview(canvas, spot) for spot in layout.queue]
        yield
        for text, x, y in layout.labels:
            canvas.text(text, x, y)
        for box in layout.boxes:
            canvas.outline(*box)
        while self.draw_stale():
            yield
        if self.shows_legend:
            from core.games.falling.view.legend import hints, paint_legend

            rows = hints(self.settings, canvas.buttons, False)
            rows = rows[:1] + self.own_controls() + rows[1:]
            yield from paint_legend(rows, canvas, layout, self.callouts, not game.frames)
        self._is_behind = True  # catch_up() may have something to draw
        self._set_tempo()
        if not game.over:
            self.sound.set_tune(sounds.TUNE)

    def draw(self) -> None:
        self._events = events = self.game.events
        if events:
            if events & LOCKED:
                self.well.draw_landed()
            self._draw_move()

    def finish(self) -> None:
        self.ring.tick()
        if self._events:
            self._answer_events()
        if self.callouts.busy and self.callouts.tick() or not self.game.under_control:
            self._is_behind = True
        if self.game.over:
            self._end()

    def catch_up(self) -> bool:
        if self.ring.update():
            return True
        if self._is_behind:
            self._is_behind = self.draw_stale()
        return self._is_behind

    def draw_stale(self) -> bool:
        """Redraws one thing that is out of date, if there is one."""
        return self.well.catch_up() or self._draw_panel() or self.callouts.update()

    def controls(self) -> list[tuple[str, str]]:
        from core.games.falling.view.buttons import controls

        return controls(self.settings, self.canvas.buttons, False, False)

    def own_controls(self) -> list[tuple[str, str]]:
        """The legend's rows between turning and pausing."""
        button = self.button_for(DOWN)
        return [(button, "LOWER")] if button else []

    def button_for(self, action: int) -> str:
        from core.games.falling.view.legend import button_for

        return button_for(action, self.settings, self.canvas.buttons)

    def announce_lock(self) -> None:
        game = self.game
        for row in range(game.grid.top, game.HEIGHT):
            if game.grid.rows[row] == game.grid.full and game.grid.bombs[row]:
                return
        if game.cleared:
            self.sound.play(sounds.WAITS)
            self._call_out(b"NO BOMB")

    def sign(self) -> tuple[bytes, ...]:
        """The lines that stand in the well for as long as they are true."""
        if self.game.won:
            return _ALL_CLEAR
        return _CLEAR if self.game.phase == rules.CLEARED else _NO_SIGN

    def _call_out(self, words: bytes) -> None:
        self.callouts.clear()
        self.callouts.add(words)

    def _draw_panel(self) -> bool:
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

    def _paint_walls(self) -> None:
        """In landscape the cells fill the screen's height, and its edge is the floor."""
        canvas, well = self.canvas, self.well
        top = well.top
        left, right = well.left - 1, well.left + well.width + 1
        if canvas.orientation:
            left -= 1
            canvas.fill(left, canvas.height - 1, right - left, 1)
        for x in (left, right):
            canvas.fill(x, top, 1, canvas.height - top)

    def _draw_move(self) -> None:
        self.well.draw_piece()
        if self._has_ghost:
            self.well.draw_ghost()

    def _answer_events(self) -> None:
        events = self._events
        self._events = 0
        self._is_behind = True
        for event, effect in _SOUNDS:
            if events & event:
                self.sound.play(effect)
        if events & LOCKED:
            self.announce_lock()
        if events & RESTACKED:
            self.well.stale = self.game.HEIGHT
        if events & (LOCKED | RESTACKED):
            self._set_tempo()
        if events & (rules.BLASTED | rules.LARGE_BLASTED):
            self.ring.spread(self.game.grid.last_blast)
        elif events & rules.MERGED:
            self._call_out(b"BIG BOMB")

    def _end(self) -> None:
        """The ending waits until the stack is drawn as it was left."""
        if not self._has_ended:
            self._has_ended = True
            self.sound.set_tune(SILENCE)
            self.sound.play(WIN if self.game.won else LOSE)
            self._draw_move()
        elif not self.well.stale:
            if self._ending_frames:
                from core.games.falling.bombs.view.ending import draw_ending

                draw_ending(self.well, self.ring, self.sound, self._ending_frames)
            self._ending_frames += 1

    def _set_tempo(self) -> None:
        stack = self.game.HEIGHT - self.game.grid.top
        self.sound.beat = BEAT - min(max(stack - _CALM_ROWS, 0) // 3, 4)
