"""The choices before a game. A starts it from any of them."""

from core.games.catalog import GAMES
from core.games.game import Game, Mode
from core.menus.menu import Menu
from core.options import Option
from core.screens.shell import Shell

_MODE = "mode"
_START = "START"
_HANDLING = "HANDLING"
_LESSON = "HOW TO PLAY"


def open_mode(shell: Shell, name: str) -> None:
    """As if the player had chosen that mode, and pressed A."""
    for game in GAMES:
        if name in [mode.name for mode in game.modes]:
            shell.settings[game.prefix + _MODE] = name
            setup = Setup(shell, game)
            shell.push(setup)
            setup.choose(_START)


class Setup(Menu):
    def __init__(self, shell: Shell, game: Game) -> None:
        super().__init__(shell)
        self.title = game.title
        self.prefix = game.prefix
        self._game = game
        names = ",".join([mode.name for mode in game.modes])
        titles = ",".join([mode.title for mode in game.modes])
        self._which = Option(_MODE, "MODE", names, captions=titles)
        self._list_rows()

    def mode(self) -> Mode:
        return self._game.modes[self._which.read(self.shell.settings, self.prefix)]

    def _list_rows(self) -> None:
        self.rows = [self._which] if self._which.count > 1 else []
        mode = self.mode()
        for option in mode.options:
            self.rows.append(option)
            if option.limit:
                super().change(option, 0)  # brings it within the limit
        if mode.handling:
            self.rows.append(_HANDLING)
        if self._game.lesson:
            self.rows.append(_LESSON)
        if not (self.rows and isinstance(self.rows[0], Option)):
            self.rows.insert(0, _START)
        action = "GO" if mode.handling or self._game.lesson else "START"
        self.hints = (("<>", "SET"), ("A", action), ("B", "BACK"))

    def change(self, option: Option, step: int) -> None:
        super().change(option, step)
        if option is self._which:
            self._list_rows()
            self.shell.repaint()

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == _LESSON:
            shell.load_then(self._teach)
        elif row == _HANDLING:
            from core.menus.option_page import OptionPage

            shell.push(OptionPage(shell, _HANDLING, self.mode().handling, self.prefix))
        elif shell.save.has_game():
            from core.menus.confirm import Confirm

            shell.push(Confirm(shell, "A NEW GAME REPLACES THE ONE THAT IS STORED.", self._start))
        else:
            self._start()

    def _teach(self) -> None:
        from core.menus.lesson import Lesson

        if self._game.lesson:
            self.shell.push(Lesson(self.shell, self._game.lesson()))

    def _start(self) -> None:
        routes, mode = self.shell.routes, self.mode()
        choices = mode.completed(self.shell.settings, self.prefix)
        self.shell.load_then(lambda: routes.start_game(mode, choices))
