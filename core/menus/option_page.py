"""A page of nothing but options: a game's handling, or its settings."""

from core.menus.menu import Menu
from core.options import Option
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class OptionPage(Menu):
    hints = (("<>", "SET"), ("B", "BACK"))

    def __init__(
        self,
        shell: Shell,
        title: str,
        options: tuple[Option, ...],
        prefix: str = "",
        on_change: "Callable[[], None] | None" = None,
    ) -> None:
        super().__init__(shell)
        self.orientation = shell.screen.orientation
        self.value_drop = 6 if self.orientation else 0
        self.title = title
        self.rows = list(options)
        self.prefix = prefix
        self._on_change = on_change

    def change(self, option: Option, step: int) -> None:
        super().change(option, step)
        if self._on_change:
            self._on_change()
