"""The games, the records and the settings."""

from core.games.catalog import GAMES
from core.menus.menu import Menu
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.screens.shell import Shell


class MainMenu(Menu):
    def __init__(self, shell: "Shell", pointing_at: str = "") -> None:
        super().__init__(shell)
        self.rows = []
        self._list_rows()
        if pointing_at:
            self.cursor = self.rows.index(pointing_at)

    def _list_rows(self) -> None:
        rows: list[Option | str] = ["CONTINUE"] if self.shell.save.has_game() else []
        rows += [game.title for game in GAMES] + ["RECORDS", "SETTINGS"]
        if rows != self.rows:
            self.rows = rows
            self.cursor = 0

    def paint(self) -> "Iterator[None]":
        self._list_rows()
        return super().paint()

    def note(self, label: str) -> str:
        return "".join([game.note for game in GAMES if game.title == label])

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == "CONTINUE":
            shell.load_then(shell.routes.continue_game)
        elif row == "RECORDS":
            from core.menus.records import RecordsMenu

            shell.push(RecordsMenu(shell))
        elif row == "SETTINGS":
            from core.menus.settings import SettingsMenu

            shell.push(SettingsMenu(shell))
        else:
            from core.menus.setup import Setup

            shell.push(Setup(shell, [game for game in GAMES if game.title == row][0]))
