"""The games, the records and the settings."""

from core.games.catalog import GAMES
from core.games.game import LINKED
from core.menus.menu import Menu
from core.screens.shell import LAST_GAME, RECORDS, STORED_GAME, Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.options import Option


class MainMenu(Menu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows = []
        self._list_rows()

    def open(self, destination: str) -> None:
        """Goes on as if the player had chosen that: a mode by its name, or see shell.py."""
        shell = self.shell
        if destination == STORED_GAME and shell.save.has_game():
            shell.load_silently(shell.routes.continue_game)
        elif destination in (RECORDS, LAST_GAME):
            from core.menus.records import RecordsMenu

            self.cursor = self.rows.index(RECORDS)
            shell.push(RecordsMenu(shell))
            if destination == LAST_GAME:
                shell.load_silently(shell.routes.watch_last_game)
        name = destination.replace(LINKED, "")
        for game in GAMES:
            if name in [mode.name for mode in game.modes]:
                from core.menus.setup import MODE, Setup

                shell.settings[game.prefix + MODE] = name
                setup = Setup(shell, game)
                shell.push(setup)
                if name == destination:
                    setup.play()
                elif shell.cable and setup.mode().can_link:
                    setup.open_table()

    def paint(self) -> "Iterator[None]":
        self._list_rows()
        return super().paint()

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == "CONTINUE":
            shell.load(shell.routes.continue_game)
        elif row == RECORDS:
            self.open(RECORDS)
        elif row == "SETTINGS":
            from core.menus.settings import SettingsMenu

            shell.push(SettingsMenu(shell))
        else:
            from core.menus.setup import Setup

            shell.push(Setup(shell, [game for game in GAMES if game.title == row][0]))

    def _list_rows(self) -> None:
        rows: list[Option | str] = ["CONTINUE"] if self.shell.save.has_game() else []
        rows += [game.title for game in GAMES] + [RECORDS, "SETTINGS"]
        if rows != self.rows:
            self.rows = rows
            self.cursor = 0

    def _paint_row(self, row: "Option | str", y: int) -> None:
        super()._paint_row(row, y)
        for game in GAMES:
            if game.title == row:
                self.canvas.right(game.note, self._right, y + 1)
