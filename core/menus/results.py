"""How a game went."""

from core.menus.pages import Sheet
from core.screens.play import Play, start_game
from core.screens.shell import Shell


def show_results(shell: Shell, play: Play) -> None:
    shell.replace(Results(shell, play))
    if play.place >= 0:
        from core.menus.initials import Initials

        shell.push(Initials(shell, play))


class Results(Sheet):
    last_action = "AGAIN"

    def __init__(self, shell: Shell, play: Play) -> None:
        title, rows = play.view.report()
        if play.recorder.overflowed:
            rows.insert(0, ("NOT RECORDED", "TOO LONG" if play.recorder.is_full() else ""))
        super().__init__(shell, [(title, rows)], play.turn)
        self._mode = play.mode
        self._options = play.options

    def done(self) -> None:
        shell = self.shell
        start_game(shell, self._mode, shell.new_seed(), self._options)

    def leave(self) -> None:
        self.shell.load_then(self.shell.go_home)
