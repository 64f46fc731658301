"""How a game went."""

from core.games.game import Mode
from core.menus.again import start_again
from core.menus.pages import Sheet
from core.screens.play import Play
from core.screens.shell import Shell
from core.storage.replay import Recording


def show_results(shell: Shell) -> None:
    play = shell.screen
    assert isinstance(play, Play)
    mode, recording = play.mode, play.recording
    shell.replace(Results(shell, mode, recording, play.view.report()))
    if play.place >= 0:
        from core.menus.initials import Initials

        shell.push(Initials(shell, mode, mode.table(recording.options), play.entry, play.place))


class Results(Sheet):
    last_action = "AGAIN"

    def __init__(
        self,
        shell: Shell,
        mode: Mode,
        recording: Recording,
        report: tuple[str, list[tuple[str, str]]],
    ) -> None:
        title, rows = report
        if recording.is_full:
            rows.insert(0, ("RECORDED", "IN PART"))
        super().__init__(shell, [(title, rows)], shell.screen.orientation)
        self._mode = mode
        self._options = recording.options

    def done(self) -> None:
        start_again(self.shell, self._mode, self._options)

    def leave(self) -> None:
        self.shell.load_then(self.shell.routes.show_main_menu)
