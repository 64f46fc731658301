"""The pause menu. It hides the game, which by now is on its way to storage."""

from core.buttons import START
from core.menus.menu import Menu
from core.screens.play import Play
from core.screens.shell import STILL_FRAMES, Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Option


class Pause(Menu):
    """What lies behind each row is loaded only if that row is chosen."""

    title = "PAUSED"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        assert isinstance(shell.screen, Play)
        self._play = play = shell.screen
        self.orientation = play.orientation
        if not shell.controls.pressed & START:  # it may not have been meant
            self.deaf_for = STILL_FRAMES
        self.rows = ["RESUME", "RESTART", "BUTTONS", "SETTINGS", "MAIN MENU"]
        if play.mode.handling:
            self.rows.insert(3, "HANDLING")

    def choose(self, row: "Option | str") -> None:
        shell = self.shell
        play = self._play
        if row == "RESUME":
            self.leave()
        elif row == "RESTART":
            from core.menus.again import restart

            restart(play)
        elif row == "BUTTONS":
            from core.menus.buttons import show_buttons

            show_buttons(shell, play.view)
        elif row == "MAIN MENU":
            shell.load(shell.routes.show_main_menu)
        else:
            from core.menus.pause_options import PauseOptions

            shell.push(PauseOptions(play, row == "HANDLING"))

    def leave(self) -> None:
        super().leave()
        self.shell.save.prepare_for_play()
        self.shell.load_silently(self.shell.routes.resume)
