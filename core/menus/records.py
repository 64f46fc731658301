"""Best results, wins and losses, and the last game."""

from core.draw.numbers import result_text
from core.games.catalog import MODES, STRICT
from core.menus.menu import Menu
from core.menus.notice import Notice
from core.menus.pages import Sheet
from core.options import Option
from core.screens.shell import Shell
from core.storage.save import PLACES
from core.storage.scores import erase_results, table_name

_BESTS = "BEST RESULTS"
_DUELS = "AGAINST THE BOTS"
_WATCH = "WATCH LAST GAME"
_ERASE = "ERASE RESULTS"
_UNITS = ("SCORE", "TIME", "SPACES LEFT")  # by what a mode ranks by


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
            from core.menus.watch import Watch
            from core.screens.play import last_replay

            replay = last_replay(shell)
            shell.push(
                Watch(shell, replay) if replay else Notice(shell, "NO GAME IS RECORDED YET.")
            )
        else:
            from core.menus.confirm import Confirm

            question = "THIS ERASES EVERY BEST RESULT, WIN AND LOSS."
            shell.push(Confirm(shell, question, lambda: erase_results(shell.save)))

    def _bests(self) -> list[tuple[str, list[tuple[str, str]]]]:
        sections = []
        for mode in MODES:
            for strict in range(2 if STRICT in mode.options else 1):
                entries = self.shell.save.bests.get(table_name(mode, {STRICT.key: strict}), [])
                entries = entries + [None, "---"] * PLACES
                rows = [("", _UNITS[mode.ranks_by])]
                for place in range(PLACES):
                    value, initials = entries[2 * place : 2 * place + 2]
                    text = "-" if value is None else result_text(mode, value)
                    rows.append((f"{place + 1}.  {initials}", text))
                sections.append((mode.title + " STRICT" * strict, rows))
        return sections

    def _duels(self) -> list[tuple[str, str]]:
        duels = self.shell.save.duels
        rows = [(name.upper(), f"{duels[name][0]} - {duels[name][1]}") for name in sorted(duels)]
        return rows or [("NO GAMES YET", "")]
