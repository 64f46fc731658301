"""The settings that hold for every game."""

from core.games.catalog import GAMES
from core.menus.option_menu import OptionMenu
from core.options import BRIGHTNESS, FLASHING, GHOST, MUSIC, SOUND, UPRIGHT, Option
from core.screens.shell import Shell

_FALLING = "FALLING GAME"
_CARD = "TEST CARD"
_PAGES = {_FALLING: "GHOST, UPRIGHT AND FLASHING", _CARD: "TRIES THE PANEL AND BUTTONS"}


class SettingsMenu(OptionMenu):
    hints = (("<>", "SET"), ("A", "OK"), ("B", "BACK"))

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "SETTINGS", (SOUND, MUSIC, BRIGHTNESS, _FALLING))
        self.rows.extend([game.title for game in GAMES if game.settings] + [_CARD])

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == _FALLING:
            shell.push(OptionMenu(shell, _FALLING, (GHOST, UPRIGHT, FLASHING)))
        elif row == _CARD:
            from core.menus.card import Card

            shell.push(Card(shell))
        for game in GAMES:
            if row == game.title and game.settings:
                shell.push(OptionMenu(shell, game.title, game.settings(), game.prefix))
        super().choose(row)

    def _help_for(self, row: "Option | str") -> str:
        if isinstance(row, str):
            return _PAGES.get(row, "THAT GAME'S OWN SETTINGS")
        return super()._help_for(row)
