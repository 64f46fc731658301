"""A question, asked before something is lost. The pointer starts on No."""

from core.draw.page import paragraph
from core.menus.menu import Menu
from core.options import Option
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator


class Confirm(Menu):
    title = "SURE?"

    def __init__(self, shell: Shell, question: str, action: "Callable[[], None]") -> None:
        super().__init__(shell)
        self.orientation = shell.screen.orientation
        self.question = question
        self.rows = ["NO", "YES"]
        self._action = action

    def _paint_top(self) -> "Generator[None, None, int]":
        top = yield from super()._paint_top()
        return (yield from paragraph(self.canvas, self.question, top + 3))

    def choose(self, row: "Option | str") -> None:
        self.shell.back()
        if row == "YES":
            self._action()
