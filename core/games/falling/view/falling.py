"""What the screen of every falling game has: a well, gauges, callouts, effects and a tune."""

from core import sound as sounds
from core.buttons import SELECT, UP
from core.draw.canvas import Canvas
from core.draw.view import View
from core.games.falling import events as happened
from core.games.falling.engine import Engine
from core.games.falling.view.callouts import Callouts
from core.games.falling.view.effects import Effects
from core.games.falling.view.gauges import TENTH, Gauges, kinds_for
from core.games.falling.view.layout import Layout
from core.games.falling.view.tune import TUNE
from core.games.falling.view.well import WIPE_FRAMES, Well
from core.options import GHOST
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.options import Choices

_CLEAR_NAMES = (b"SINGLE", b"DOUBLE", b"TRIPLE", b"FOUR!")
_SOUNDS = (
    (happened.SHIFTED, sounds.MOVE),
    (happened.ROTATED, sounds.TURN),
    (happened.HELD, sounds.HOLD),
    (happened.LOCKED, sounds.LOCK),
    (happened.DROPPED, sounds.DROP),
    (happened.GARBAGE_ROSE, sounds.GARBAGE),
    (happened.LEVELLED, sounds.LEVEL),
)
_CALM_ROWS = 6  # the tune quickens a step for each three rows of stack above this
_CURTAIN_PACE = 3  # frames a row


class FallingView(View):
    """A rule set subclasses this, gives its layouts, and adds what only it has."""

    has_upright = True
    has_hold = False  # and with it the half turn
    well_class: type[Well] = Well
    tune: tuple[int, ...] = TUNE
    layouts: tuple[Layout, Layout]  # landscape and upright

    def __init__(self, game: Engine, canvas: Canvas, sound: Sound, settings: "Choices") -> None:
        super().__init__(canvas, sound)
        self.game = game
        self.has_ghost = bool(GHOST.read(settings))
        self.has_hard_drop = True
        self.settings = settings
        self._events = 0  # those that draw() has seen, and finish() has yet to answer
        self._has_ended = False
        self._burst_for = 0  # the last piece whose clear threw sparks

    def paint(self) -> "Iterator[None]":
        canvas = self.canvas
        game = self.game
        self.layout = layout = self.layouts[canvas.orientation != 0]
        self.well = well = self.well_class(game, canvas, *layout.well)
        self.effects = Effects(canvas, well)
        self.callouts = Callouts(canvas, *layout.callouts)
        yield
        self._paint_walls(layout)
        yield
        self._draw_move()
        while well.catch_up():
            yield
        for text, x, y in layout.labels:
            canvas.text(text, x, y)
        for box in layout.boxes:
            canvas.outline(*box)
        self._gauges = Gauges(game, canvas, layout, self.gauge_kinds())
        yield from self._gauges.paint()
        if self.shows_legend:
            from core.games.falling.view.legend import paint_legend

            yield from paint_legend(self.hints(), canvas, layout, self.callouts, not game.frames)
        self._events = self._ending_frames = 0
        self._is_behind = True  # catch_up() may have something to draw
        self._set_tempo()
        if not game.over:
            self.sound.set_tune(self.tune)

    def draw(self) -> None:
        self._events = events = self.game.events
        if events:
            if events & happened.LOCKED:
                self.well.draw_landed()
            self._draw_move()

    def finish(self) -> None:
        game = self.game
        if self._events:
            self._answer_events()
        elif self.effects.busy:
            self.effects.is_due = True
        if self.callouts.busy and self.callouts.tick():
            self._is_behind = True
        # These buttons, the clock and the scoring between pieces change the gauges with no event.
        if game.buttons & (SELECT | UP) or not game.frames % TENTH or not game.under_control:
            self._is_behind = True
        if game.over:
            self._end()
        elif game.cleared and not game.under_control:
            self.draw_clearing()

    def catch_up(self) -> bool:
        if self._is_behind:
            self._is_behind = self.draw_stale()
        return self._is_behind or self.effects.catch_up()

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        from core.games.falling.view.report import report

        return report(self.game)

    def controls(self) -> list[tuple[str, str]]:
        from core.games.falling.view.buttons import controls

        return controls(self.settings, self.canvas.buttons, self.has_hard_drop, self.has_hold)

    def gauge_kinds(self) -> list[int]:
        return kinds_for(self.game)

    def hints(self) -> list[tuple[str, str]]:
        """The legend beside the well."""
        from core.games.falling.view.legend import hints

        return hints(self.settings, self.canvas.buttons, self.has_hard_drop)

    def button_for(self, action: int) -> str:
        """What a legend calls the button that has an action on this board; "" if none has."""
        from core.games.falling.view.legend import button_for

        return button_for(action, self.settings, self.canvas.buttons)

    def draw_stale(self) -> bool:
        """Redraws one thing beside the well that is out of date, if there is one."""
        return self._gauges.update() or self.callouts.update()

    def announce_lock(self) -> None:
        if self.game.cleared:
            self.callouts.clear()
            self.sound.play(self.name_clear())

    def name_clear(self) -> tuple[int, ...]:
        """Calls out the lines just made, and gives their sound."""
        self.callouts.add(_CLEAR_NAMES[self.game.cleared - 1])
        return sounds.FOUR if self.game.cleared == 4 else sounds.CLEAR

    def draw_clearing(self) -> None:
        """Each frame from a lock that fills rows until the next piece."""
        game = self.game
        until_blank = game.BLANK_AT - game.since_lock
        if until_blank == WIPE_FRAMES - 1 and self._burst_for != game.pieces:
            self._burst_for = game.pieces
            self.effects.burst(game.cleared == 4)
        elif 0 <= until_blank < WIPE_FRAMES and not until_blank & 1:
            self.well.draw_landed()

    def draw_ending(self, frames: int) -> None:
        """Each frame once the game is over, from 1. After a loss, a curtain rises."""
        game = self.game
        row = game.HEIGHT - 1 - frames // _CURTAIN_PACE
        if not game.won and row >= self.well.first:
            self.well.stack.show_row(row, game.grid.full)

    def _paint_walls(self, layout: Layout) -> None:
        canvas = self.canvas
        well = self.well
        gap = layout.wall_gap
        thick = layout.wall_width
        left = well.left - gap - thick
        right = well.left + well.width + gap
        top = well.row_y(self.game.HIDDEN_ROWS)
        floor = canvas.height - 1
        canvas.fill(left, top, thick, floor - top)
        canvas.fill(right, top, thick, floor - top)
        canvas.fill(left, floor, right + thick - left, 1)

    def _draw_move(self) -> None:
        well = self.well
        well.draw_piece()
        if self.has_ghost:
            well.draw_ghost()

    def _answer_events(self) -> None:
        """Starts the sounds, words and effects for what has happened."""
        events = self._events
        self._events = 0
        self._is_behind = True
        if events == happened.FELL:
            return
        for event, effect in _SOUNDS:
            if events & event:
                self.sound.play(effect)
        if events & happened.DROPPED:
            self.effects.leave_trail()
        if events & happened.LOCKED:
            self.announce_lock()
        if events & happened.LEVELLED:
            self.callouts.add(b"LEVEL UP")
        if events & happened.RESTACKED:
            self.well.stale = self.game.HEIGHT
        if events & (happened.LOCKED | happened.RESTACKED):
            self._set_tempo()

    def _end(self) -> None:
        """The ending waits until the stack is drawn as it was left."""
        if not self._has_ended:
            self._has_ended = True
            self.sound.set_tune(sounds.SILENCE)
            self.sound.play(sounds.WIN if self.game.won else sounds.LOSE)
            self._draw_move()
        elif self.well.stale == self.well.first:
            if self._ending_frames:
                self.draw_ending(self._ending_frames)
            self._ending_frames += 1

    def _set_tempo(self) -> None:
        stack = self.game.HEIGHT - self.game.grid.top
        self.sound.beat = sounds.BEAT - min(max(stack - _CALM_ROWS, 0) // 3, 4)
