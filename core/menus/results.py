"""How a game went, and how that compares with the best."""

from core.buttons import A, B
from core.menus.pages import Sheet
from core.play.rules import NO_ENTRY
from core.screens.play import Play
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.menus.pages import Rows

DEAF_FRAMES = 36  # after the end of a game: a press so soon was meant for the game
_PLACES = ("NEW BEST!", "2ND BEST", "3RD BEST")


class Results(Sheet):
    """A plays again, from any page. B leaves, but first offers to name a place among the best."""

    def __init__(self, shell: Shell) -> None:
        play = shell.screen
        assert isinstance(play, Play)
        self._mode = mode = play.mode
        self._options = play.recording.options
        self._table = mode.table(self._options)
        self._entry = play.entry
        self._place = play.place
        self.deaf_for = DEAF_FRAMES - play.ended_for
        title, rows = play.view.report()
        if play.recording.is_full:
            rows.insert(0, ("RECORDED", "IN PART"))
        # Under the result, or failing that at the foot of the first page.
        at = 1 if rows and rows[0][0] == mode.ranking.label else 5
        rows = rows[:at] + self._comparison(shell.save.bests.get(self._table)[::2]) + rows[at:]
        super().__init__(shell, [(title, rows)], play.orientation)

    def press(self, keys: int) -> None:
        if keys & A:
            self.again()
        elif keys & B and self._place >= 0:
            from core.menus.initials import Initials

            title = _PLACES[self._place]
            self._place = -1
            self.shell.push(Initials(self.shell, title, self._mode, self._table, self._entry))
        else:
            super().press(keys)

    def again(self) -> None:
        from core.menus.again import start_again

        start_again(self.shell, self._mode, self._options)

    def leave(self) -> None:
        self.shell.load(self.shell.routes.show_main_menu)

    def _actions(self) -> "tuple[tuple[str, str], ...]":
        return ("A", "AGAIN"), ("B", "BACK" if self._place < 0 else "NAME")

    def _comparison(self, bests: list[int]) -> "Rows":
        """The table already holds this game's result, if it has earned a place."""
        ranking = self._mode.ranking
        if not self._place:
            return [(_PLACES[0], "BY " + ranking.gap(bests[1], self._entry) if bests[1:] else "")]
        if not bests:
            return []
        if self._entry == NO_ENTRY:
            return [("BEST", ranking.text(bests[0]))]
        return [("OFF BEST BY", ranking.gap(bests[0], self._entry))]
