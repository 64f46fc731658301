"""How a replayed game went, or that its recording stops short."""

from core.draw.view import View
from core.menus.pages import Sheet
from core.play.rules import Rules
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class ReplayEnd(Sheet):
    def __init__(self, shell: Shell, rules: Rules, view: View, leave: "Callable[[], None]") -> None:
        cut_short = ("REPLAY", [("THE RECORDING", "ENDS HERE")])
        super().__init__(
            shell, [view.report() if rules.is_decided() else cut_short], view.orientation
        )
        self._leave = leave

    def leave(self) -> None:
        self.shell.load(self._leave)
