"""The games, the records and the settings."""

from core.games.catalog import FAMILIES
from core.menus.menu import Menu
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.screens.shell import Shell


class MainMenu(Menu):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.rows = []
        self._list_rows()

    def _list_rows(self) -> None:
        rows: list[Option | str] = ["CONTINUE"] if self.shell.save.has_game() else []
        rows += [family.title for family in FAMILIES] + ["RECORDS", "SETTINGS"]
        if rows != self.rows:
            self.rows = rows
            self.cursor = 0

    def paint(self) -> "Iterator[None]":
        self._list_rows()
        yield from super().paint()
        for family in FAMILIES:
            y = self.row_y(self.rows.index(family.title)) + 1
            self.canvas.right(family.note, self.canvas.width, y)
            yield

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == "CONTINUE":
            shell.load_then(self._continue)
        elif row == "RECORDS":
            from core.menus.records import RecordsMenu

            shell.push(RecordsMenu(shell))
        elif row == "SETTINGS":
            from core.menus.settings import SettingsMenu

            shell.push(SettingsMenu(shell))
        else:
            from core.menus.setup import Setup

            shell.push(Setup(shell, [family for family in FAMILIES if family.title == row][0]))

    def _continue(self) -> None:
        from core.screens.play import continue_game

        continue_game(self.shell)
