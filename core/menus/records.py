"""Best results, wins and losses, and the last game."""

from core.menus.menu import Menu
from core.options import Option
from core.screens.shell import RECORDS, Shell

_BESTS = "BEST RESULTS"
_DUELS = "AGAINST THE BOTS"
_WATCH = "WATCH LAST GAME"
_ERASE = "ERASE RESULTS"


class RecordsMenu(Menu):
    title = RECORDS

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows = [_BESTS, _DUELS, _WATCH, _ERASE]

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == _BESTS:
            from core.menus.bests import Bests

            shell.push(Bests(shell))
        elif row == _DUELS:
            from core.menus.pages import Sheet

            shell.push(Sheet(shell, [("WON - LOST", self._duels())]))
        elif row == _WATCH:
            shell.load(shell.routes.watch_last_game)
        else:
            from core.menus.confirm import Confirm
            from core.storage.scores import erase_results

            question = "THIS ERASES EVERY BEST RESULT, WIN AND LOSS."
            shell.push(Confirm(shell, question, lambda: erase_results(shell.save)))

    def _duels(self) -> list[tuple[str, str]]:
        duels = self.shell.save.duels.unpacked()
        rows = [(name.upper(), f"{duels[name][0]} - {duels[name][1]}") for name in sorted(duels)]
        return rows or [("NO GAMES YET", "")]
