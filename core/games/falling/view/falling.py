"""The falling game's screen, for every rule set and either way up."""

from core import sound as sounds
from core.buttons import B
from core.draw.canvas import Canvas
from core.draw.view import View
from core.games.falling import events as happened
from core.games.falling.engine import WELL_WIDTH, Engine
from core.games.falling.view.callouts import SHOW_FRAMES, Callouts
from core.games.falling.view.effects import Effects
from core.games.falling.view.gauges import TENTH, Gauges
from core.games.falling.view.layout import Layout
from core.games.falling.view.tune import TUNE
from core.games.falling.view.well import WIPE_FRAMES, Well
from core.options import FLASHING, GHOST, SWAP_TURNS
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.games.falling.view.ending import Ending

_CLEAR_NAMES = (b"SINGLE", b"DOUBLE", b"TRIPLE", b"FOUR!")
_SPIN_NAMES = (b"", b"MINI T-SPIN", b"T-SPIN")
_COMBO_NAMES = tuple([f"COMBO {count}".encode() for count in range(1, 10)]) + (b"COMBO 10+",)
_SOUNDS = (
    (happened.SHIFTED, sounds.MOVE),
    (happened.TURNED, sounds.TURN),
    (happened.HELD, sounds.HOLD),
    (happened.LOCKED, sounds.LOCK),
    (happened.DROPPED, sounds.DROP),
    (happened.GARBAGE_ROSE, sounds.GARBAGE),
    (happened.LEVELLED, sounds.LEVEL),
)
_HINTS_WIDTH = 41
_CALM_ROWS = 6  # the tune quickens a step for each three rows of stack above this


def _layout_for(is_modern: bool, turn: int) -> Layout:
    if is_modern:
        from core.games.falling.modern.view import ModernUpright, ModernWide

        return ModernUpright() if turn else ModernWide()
    from core.games.falling.classic.view import ClassicUpright, ClassicWide

    return ClassicUpright() if turn else ClassicWide()


class FallingView(View):
    def __init__(
        self, session: Engine, canvas: Canvas, sound: Sound, settings: dict[str, int]
    ) -> None:
        super().__init__(session, canvas, sound, settings)
        self.game = session
        self.events = 0  # drawn in part by draw(), and waiting for finish()
        self._ghosted = GHOST.read(settings) and not session.strict
        self._flashes = FLASHING.read(settings) and not session.HOLDS
        self._swapped = SWAP_TURNS.read(settings)
        self._ended = False
        self._burst_for = 0  # the last piece whose clear threw sparks

    def paint(self) -> "Iterator[None]":
        canvas = self.canvas
        game = self.game
        self.layout = layout = _layout_for(game.HOLDS, canvas.turn)
        self.well = well = Well(game, canvas, *layout.well)
        self.effects = Effects(canvas, well)
        self.callouts = Callouts(canvas, *layout.callouts)
        yield
        self._paint_walls(layout)
        yield
        well.draw_piece()
        if self._ghosted:
            well.draw_ghost()
        while well.catch_up():
            yield
        for text, x, y in layout.labels:
            canvas.text(text, x, y)
        for box in layout.boxes:
            canvas.outline(*box)
        self.gauges = Gauges(game, canvas, layout, self.has_narrow_gauges())
        yield from self.gauges.paint()
        yield from self._paint_hints(layout)
        self.events = 0
        self.behind = True  # catch_up() may have something to draw
        self._ending: Ending | None = None
        self._set_tempo()
        if not game.over:
            self.sound.set_tune(TUNE)

    def has_narrow_gauges(self) -> bool:
        return True

    def _paint_walls(self, layout: Layout) -> None:
        canvas = self.canvas
        well = self.well
        gap = layout.wall_gap
        thick = layout.wall_width
        left = well.left - gap - thick
        right = well.left + WELL_WIDTH * well.size - (well.size > 3) + gap
        top = well.row_y(self.game.HIDDEN_ROWS)
        floor = canvas.height - 1
        canvas.fill(left, top, thick, floor - top)
        canvas.fill(right, top, thick, floor - top)
        canvas.fill(left, floor, right + thick - left, 1)

    def _paint_hints(self, layout: Layout) -> "Iterator[None]":
        canvas = self.canvas
        two = canvas.buttons & B
        hints = [("A B" if two else "A", "TURN")]
        if not self.game.strict:
            hints.append(("^", "DROP"))
        hints += [("A+B", "PAUSE")] if two else [("KEEP A TO", ""), ("", "PAUSE")]
        hold = "LONG B" if two else "LONG A"
        if layout.hold_hint:
            canvas.text(hold, *layout.hold_hint)
        elif self.game.HOLDS:
            hints.append((hold, "HOLD"))
        if layout.hints:
            x, bottom = layout.hints
            pitch = 7 if two else 6
            y = bottom - pitch * (len(hints) - 1)
            for name, action in hints:
                canvas.text(name, x, y)
                canvas.right(action, x + _HINTS_WIDTH, y)
                y += pitch
                yield
        elif not self.game.frames:
            self.callouts.page_frames = SHOW_FRAMES
            for name, action in hints:
                self.callouts.add((name + ": " * bool(name and action) + action).encode())

    def draw(self) -> None:
        self.events = events = self.game.events
        if events:
            if events & happened.LOCKED:
                self.well.draw_landed()
            self.well.draw_piece()

    def finish(self) -> None:
        game = self.game
        well = self.well
        events = self.events
        if events:
            self.events = 0
            if self._ghosted:
                well.draw_ghost()
            if events != happened.FELL:
                self._mark(events)
        elif self.effects.busy:
            self.effects.update()
        turns_page = self.callouts.busy and self.callouts.tick()
        # Select, and the scoring between pieces, change the gauges with no event.
        is_quiet = game.under_control and not (events or game.buttons or turns_page)
        if not (is_quiet and game.frames % TENTH):
            self.behind = True
        if game.over:
            self._draw_ending()
        elif game.cleared and not game.under_control:
            self._draw_clearing()
        if not game.HOLDS and well.stale > well.first:
            well.catch_up()  # a row a frame, as the cartridge lets its stack down

    def catch_up(self) -> bool:
        if self.behind:
            stack = self.game.HOLDS and self.well.catch_up()
            self.behind = stack or self.gauges.update() or self.callouts.update()
        return self.behind

    def _mark(self, events: int) -> None:
        """Starts the sounds, words and effects that go with what has happened."""
        for event, effect in _SOUNDS:
            if events & event:
                self.sound.play(effect)
        if events & happened.DROPPED:
            self.effects.leave_trail()
        if events & happened.LOCKED:
            self._name_the_lock()
        if events & happened.LEVELLED:
            self.callouts.add(b"LEVEL UP")
        if events & happened.RESTACKED:
            self.well.stale = self.game.HEIGHT
        if events & (happened.LOCKED | happened.RESTACKED):
            self._set_tempo()

    def _name_the_lock(self) -> None:
        lines = self.game.cleared
        scorer = getattr(self.game, "scorer", None)
        spin = scorer.spin if scorer else 0
        if not (lines or spin):
            return
        callouts = self.callouts
        callouts.clear()
        effect: tuple[int, ...] = sounds.FOUR if lines == 4 else sounds.CLEAR
        if spin:
            callouts.add(_SPIN_NAMES[spin])
            effect = sounds.SPIN
        if lines:
            callouts.add(_CLEAR_NAMES[lines - 1])
        if scorer and scorer.perfect:
            callouts.add(b"PERFECT!")
            effect = sounds.PERFECT
        if scorer and scorer.back_to_back:
            callouts.add(b"BACK 2 BACK")
        if scorer and scorer.combo > 0:
            callouts.add(_COMBO_NAMES[min(scorer.combo, len(_COMBO_NAMES)) - 1])
        self.sound.play(effect)

    def _draw_clearing(self) -> None:
        game = self.game
        if self._flashes:
            self.effects.flash()
        until_blank = game.BLANK_AT - game.since_lock
        if until_blank == WIPE_FRAMES - 1 and self._burst_for != game.pieces:
            self._burst_for = game.pieces
            self.effects.burst(game.cleared == 4)
        elif 0 <= until_blank < WIPE_FRAMES and not until_blank & 1:
            self.well.draw_landed()

    def _draw_ending(self) -> None:
        if not self._ended:
            self._ended = True
            self.sound.set_tune(sounds.SILENCE)
            self.sound.play(sounds.WIN if self.game.won else sounds.LOSE)
            self.well.draw_piece()
            self.well.draw_ghost()
        elif self._ending:
            self._ending.draw()
        elif self.well.stale == self.well.first:
            from core.games.falling.view.ending import Ending

            self._ending = Ending(self.well)

    def _set_tempo(self) -> None:
        stack = self.game.HEIGHT - self.game.grid.top
        self.sound.beat = sounds.BEAT - min(max(stack - _CALM_ROWS, 0) // 3, 4)

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        from core.games.falling.view.report import report

        return report(self.game)

    def controls(self) -> list[tuple[str, str]]:
        from core.games.falling.view.report import controls

        return controls(self.game, self.canvas.buttons, self._swapped)
