"""How a game went."""

from core.games.game import REVISION, Mode
from core.menus.pages import Sheet
from core.screens.shell import Shell
from core.storage.replay import Recording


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
        self._choices = {key: name for key, name in recording.options.items() if key != REVISION}

    def done(self) -> None:
        routes, mode, choices = self.shell.routes, self._mode, self._choices
        self.shell.load_then(lambda: routes.start_game(mode, choices))

    def leave(self) -> None:
        self.shell.load_then(self.shell.routes.show_main_menu)
