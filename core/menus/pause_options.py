"""What can be changed in the middle of a game: its handling, or a few of the settings."""

from core.menus.option_menu import OptionMenu
from core.options import MUSIC, SOUND, UPRIGHT, Option
from core.screens.play import Play


class PauseOptions(OptionMenu):
    """The pause menus stay the way up that they are, so that the pad does too."""

    def __init__(self, play: Play, is_handling: bool) -> None:
        shell = play.shell
        self._play = play
        if is_handling:
            super().__init__(shell, "HANDLING", play.mode.handling, play.mode.prefix)
        else:
            super().__init__(shell, "SETTINGS", (SOUND, MUSIC))
            if play.view.has_upright and shell.routes.allows_upright:
                self.rows.append(UPRIGHT)

    def _change(self, option: Option, step: int) -> None:
        super()._change(option, step)
        play = self._play
        shell = self.shell
        if option is UPRIGHT:
            play.orientation = play.view.orientation = UPRIGHT.read(shell.settings)
        elif self.prefix:
            play.match.seats[0] = play.mode.person(play.rules, shell.controls, shell.settings)
