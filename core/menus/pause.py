"""The pause menu. It hides the game, which by now is on its way to storage."""

from core.draw.widgets import button_name
from core.menus.menu import Menu
from core.options import MUSIC, SOUND, Option
from core.screens.shell import Shell
from core.screens.stage import StageScreen


class Pause(Menu):
    title = "PAUSED"

    def __init__(self, shell: Shell, game: StageScreen) -> None:
        super().__init__(shell)
        self.turn = game.turn
        self.rows = ["RESUME", "BUTTONS", SOUND, MUSIC, "MAIN MENU"]
        self._view = game.view

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == "RESUME":
            self.leave()
        elif row == "BUTTONS":
            from core.menus.pages import Sheet

            pause = ("KEEP A DOWN" if shell.controls.one_button else "A+B OR START", "PAUSE")
            rows = [(button_name(self.canvas, name), use) for name, use in self._view.controls()]
            shell.push(Sheet(shell, [("BUTTONS", rows + [pause])], self.turn))
        elif row == "MAIN MENU":
            shell.save.keep_settings()
            shell.load_then(shell.go_home)
        else:
            super().choose(row)

    def leave(self) -> None:
        super().leave()
        self.shell.save.flush()
