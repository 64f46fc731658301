"""The choices before a game. A starts it from any of them."""

from core.games.catalog import MODES
from core.games.game import Family, Mode
from core.menus.menu import Menu
from core.options import Option
from core.screens.shell import Shell

_LESSON = "HOW TO PLAY"


class Setup(Menu):
    def __init__(self, shell: Shell, family: Family) -> None:
        super().__init__(shell)
        self.title = family.title
        self.prefix = family.prefix
        self._family = family
        self._modes = [mode for mode in MODES if mode.family.title == family.title]
        self._which = Option("mode", "MODE", ",".join([mode.title for mode in self._modes]))
        self._list_rows()

    def mode(self) -> Mode:
        return self._modes[self._which.read(self.shell.settings, self.prefix)]

    def _list_rows(self) -> None:
        self.rows = [self._which] if self._which.count > 1 else []
        self.rows.extend(self.mode().options)
        if self._family.lesson:
            self.rows.append(_LESSON)

    def hints(self) -> "tuple[tuple[str, str], ...]":
        return (("<>", "SET"), ("A", "GO" if self._family.lesson else "START"), ("B", "BACK"))

    def changed(self, option: Option) -> None:
        if option is self._which:
            self._list_rows()
            self.shell.repaint()

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == _LESSON:
            shell.load_then(self._teach)
        elif shell.save.has_game():
            from core.menus.confirm import Confirm

            shell.push(Confirm(shell, "A NEW GAME REPLACES THE ONE THAT IS STORED.", self._start))
        else:
            self._start()

    def _teach(self) -> None:
        from core.menus.lesson import Lesson

        self.shell.push(Lesson(self.shell, self._family))

    def _start(self) -> None:
        self.shell.load_then(self._begin)

    def _begin(self) -> None:
        from core.screens.play import start_game

        shell = self.shell
        start_game(shell, self.mode(), shell.new_seed(), self.mode().chosen(shell.settings))
