"""The settings that hold for every game."""

from core.menus.menu import Menu
from core.options import BRIGHTNESS, FLASHING, GHOST, MUSIC, SOUND, SWAP_TURNS, UPRIGHT, Option
from core.screens.shell import Shell

_FALLING = "FALLING GAME"
_CARD = "TEST CARD"
_HINTS = (("<>", "SET"), ("A", "OK"), ("B", "BACK"))


class SettingsMenu(Menu):
    title = "SETTINGS"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows = [SOUND, MUSIC, BRIGHTNESS, _FALLING, _CARD]

    def hints(self) -> "tuple[tuple[str, str], ...]":
        return _HINTS

    def choose(self, row: "Option | str") -> None:
        if row == _FALLING:
            self.shell.push(FallingSettings(self.shell))
        elif row == _CARD:
            from core.menus.card import Card

            self.shell.push(Card(self.shell))
        else:
            super().choose(row)


class FallingSettings(SettingsMenu):
    title = _FALLING

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows = [GHOST, UPRIGHT, SWAP_TURNS, FLASHING]
