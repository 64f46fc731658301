"""Modern's screen: its layouts, the held piece, and the names of spins and chains."""

from core import sound as sounds
from core.buttons import B
from core.draw.font import LARGE, SMALL
from core.games.falling.modern.rules import Modern
from core.games.falling.view.falling import FallingView
from core.games.falling.view.gauges import Showcase
from core.games.falling.view.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.games.falling.view.layout import Spot

_SPIN_NAMES = (b"", b"MINI T-SPIN", b"T-SPIN")
_COMBO_NAMES = tuple([f"COMBO {count}".encode() for count in range(1, 10)]) + (b"COMBO 10+",)


class ModernLayout(Layout):
    hold: "Spot"
    hold_hint: "tuple[int, int] | None" = None  # with no place of its own, it joins the others
    rival: "Spot"


class ModernWide(ModernLayout):
    well = (49, 0, 3)
    wall_gap = 1
    gauges = ((85, 50, 85, 57, LARGE), (105, 9, 110, 16, LARGE), (105, 29, 104, 36, LARGE))
    labels = (("HOLD", 0, 0), ("NEXT", 84, 0))
    previews = ((85, 7, 3), (85, 15, 3), (85, 23, 3), (85, 31, 3), (85, 39, 3))
    hold = (28, 1, 4)
    hold_hint = (0, 6)
    callouts = (0, 16, 4)
    hints = (0, 59)
    rival = (105, 3, 2)


class ModernUpright(ModernLayout):
    well = (4, 22, 5)
    wall_gap = 1
    gauges = ((0, 0, 0, 0, LARGE), (0, 8, 4, 8, SMALL), (21, 8, 28, 8, SMALL))
    one_line = True
    labels = (("H", 59, 28), ("N", 58, 50))
    previews = ((56, 58, 2), (56, 66, 2), (56, 74, 2), (56, 82, 2), (56, 90, 2))
    hold = (56, 36, 2)
    callouts = (0, 15, 1)
    rival = (53, 0, 1)


class ModernView(FallingView):
    game: Modern
    layout: ModernLayout
    layouts = (ModernWide(), ModernUpright())

    def paint(self) -> "Iterator[None]":
        yield from super().paint()
        self._hold = Showcase(self.game, self.canvas, self.layout.hold)
        self._hold.show(self.game.held_shape)
        if self.layout.hold_hint:
            self.canvas.text(self._hold_button(), *self.layout.hold_hint)

    def hints(self) -> list[tuple[str, str]]:
        hold = [] if self.layout.hold_hint else [(self._hold_button(), "HOLD")]
        return super().hints() + hold

    def draw_stale(self) -> bool:
        if self.well.catch_up():
            return True
        if self._hold.shape != self.game.held_shape:
            self._hold.show(self.game.held_shape)
            return True
        return super().draw_stale()

    def announce_lock(self) -> None:
        scorer = self.game.scorer
        if not (self.game.cleared or scorer.spin):
            return
        callouts = self.callouts
        callouts.clear()
        if scorer.spin:
            callouts.add(_SPIN_NAMES[scorer.spin])
        effect = self.name_clear() if self.game.cleared else sounds.SPIN
        if scorer.perfect:
            callouts.add(b"PERFECT!")
        if scorer.back_to_back:
            callouts.add(b"BACK 2 BACK")
        if scorer.combo > 0:
            callouts.add(_COMBO_NAMES[min(scorer.combo, len(_COMBO_NAMES)) - 1])
        self.sound.play(
            sounds.PERFECT if scorer.perfect else sounds.SPIN if scorer.spin else effect
        )

    def report(self) -> tuple[str, list[tuple[str, str]]]:
        scorer = self.game.scorer
        heading, rows = super().report()
        return heading, rows + [
            ("T-SPINS", str(scorer.spins)),
            ("BACK TO BACK", str(scorer.back_to_backs)),
            ("BEST COMBO", str(scorer.longest_combo)),
            ("PERFECT", str(scorer.perfects)),
        ]

    def controls(self) -> list[tuple[str, str]]:
        hold = "LONG B, SELECT" if self.canvas.buttons & B else "LONG A"
        return super().controls() + [(hold, "HOLD")]

    def _hold_button(self) -> str:
        return "LONG B" if self.canvas.buttons & B else "LONG A"
