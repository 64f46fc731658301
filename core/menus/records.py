"""Best results, wins and losses, and the last game."""

from core.games.catalog import MODES
from core.games.game import Mode
from core.menus.menu import Menu
from core.menus.pages import Sheet
from core.options import Option
from core.screens.shell import Shell
from core.storage.profile import PLACES
from core.storage.scores import erase_results

_BESTS = "BEST RESULTS"
_DUELS = "AGAINST THE BOTS"
_WATCH = "WATCH LAST GAME"
_ERASE = "ERASE RESULTS"


class RecordsMenu(Menu):
    title = "RECORDS"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows = [_BESTS, _DUELS, _WATCH, _ERASE]

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == _BESTS:
            shell.push(Sheet(shell, self._bests()))
        elif row == _DUELS:
            shell.push(Sheet(shell, [("WON - LOST", self._duels())]))
        elif row == _WATCH:
            shell.load_then(shell.routes.watch_last_game)
        else:
            from core.menus.confirm import Confirm

            question = "THIS ERASES EVERY BEST RESULT, WIN AND LOSS."
            shell.push(Confirm(shell, question, lambda: erase_results(shell.save)))

    def _bests(self) -> list[tuple[str, list[tuple[str, str]]]]:
        sections = []
        bests = self.shell.save.bests.unpacked()
        for mode in MODES:
            for title, table in _tables(mode):
                entries = bests.get(table, []) + [None, "---"] * PLACES
                rows = [("", mode.ranking.label)]
                for place in range(PLACES):
                    value, initials = entries[2 * place : 2 * place + 2]
                    text = "-" if value is None else mode.ranking.text(value)
                    rows.append((f"{place + 1}.  {initials}", text))
                sections.append((title, rows))
        return sections

    def _duels(self) -> list[tuple[str, str]]:
        duels = self.shell.save.duels.unpacked()
        rows = [(name.upper(), f"{duels[name][0]} - {duels[name][1]}") for name in sorted(duels)]
        return rows or [("NO GAMES YET", "")]


def _tables(mode: Mode) -> list[tuple[str, str]]:
    """The title and the name of each of a mode's tables of best results."""
    tables = [(mode.title, mode.name)]
    for option in mode.splits:
        for value in range(option.least, option.least + option.count):
            table = mode.table({option.key: value})
            if table != mode.name:
                tables.append((mode.title + " " + table[len(mode.name) + 1 :].upper(), table))
    return tables
