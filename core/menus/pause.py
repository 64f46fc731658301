"""The pause menu. It hides the game, which by now is on its way to storage."""

from core.buttons import START
from core.draw.widgets import button_name
from core.menus.menu import Menu
from core.options import MUSIC, SOUND, UPRIGHT, Option
from core.screens.play import Play
from core.screens.shell import Shell


class Pause(Menu):
    title = "PAUSED"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        assert isinstance(shell.screen, Play)
        self._play = play = shell.screen
        self.orientation = play.orientation
        self.rows = ["RESUME", "RESTART", "BUTTONS"]
        if play.mode.handling:
            self.rows.append("HANDLING")
        if play.view.has_upright and shell.routes.allows_upright:
            self.rows.append(UPRIGHT)
        self.rows.extend((SOUND, MUSIC, "MAIN MENU"))

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        play = self._play
        if row == "RESUME":
            self.leave()
        elif row == "RESTART":
            from core.menus.again import start_again

            play.end()
            start_again(shell, play.mode, play.recording.options)
        elif row == "BUTTONS":
            from core.menus.pages import Sheet

            pause = "KEEP A DOWN" if shell.controls.one_button else "A+B"
            rows = [(button_name(self.canvas, name), use) for name, use in play.view.controls()]
            rows.append(("START" if self.canvas.buttons & START else pause, "PAUSE"))
            shell.push(Sheet(shell, [("BUTTONS", rows)], self.orientation))
        elif row == "HANDLING":
            from core.menus.option_page import OptionPage

            mode = play.mode
            shell.push(OptionPage(shell, "HANDLING", mode.handling, mode.prefix, self._reseat))
        elif row == "MAIN MENU":
            shell.save.keep_settings()
            shell.load_then(shell.routes.show_main_menu)
        else:
            super().choose(row)

    def change(self, option: Option, step: int) -> None:
        """This menu stays the way up that it is, so that the pad does too."""
        super().change(option, step)
        if option is UPRIGHT:
            self._play.orientation = self._play.view.orientation = UPRIGHT.read(self.shell.settings)

    def _reseat(self) -> None:
        play = self._play
        play.match.seats[0] = play.mode.person(play.rules, self.shell.controls, self.shell.settings)

    def leave(self) -> None:
        super().leave()
        self.shell.save.prepare_for_play()
