"""The pause menu. It hides the game, which by now is on its way to storage."""

from core.draw.view import View
from core.draw.widgets import button_name
from core.menus.menu import Menu
from core.options import MUSIC, SOUND, Option
from core.screens.shell import Shell


class Pause(Menu):
    title = "PAUSED"

    def __init__(self, shell: Shell, view: View) -> None:
        super().__init__(shell)
        self.orientation = view.orientation
        self.rows = ["RESUME", "BUTTONS", SOUND, MUSIC, "MAIN MENU"]
        self._view = view

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        if row == "RESUME":
            self.leave()
        elif row == "BUTTONS":
            from core.menus.pages import Sheet

            pause = ("KEEP A DOWN" if shell.controls.one_button else "A+B OR START", "PAUSE")
            rows = [(button_name(self.canvas, name), use) for name, use in self._view.controls()]
            shell.push(Sheet(shell, [("BUTTONS", rows + [pause])], self.orientation))
        elif row == "MAIN MENU":
            shell.save.keep_settings()
            shell.load_then(shell.routes.show_main_menu)
        else:
            super().choose(row)

    def leave(self) -> None:
        super().leave()
        self.shell.save.prepare_for_play()
