"""Race's screen on a cable."""

from core.games.table.moves import NOTHING
from core.games.table.race.linked import LinkedRace
from core.games.table.race.view import RaceView
from core.games.table.view.tiles import JOINED, SOLID


class LinkedRaceView(RaceView):
    session: LinkedRace

    def _show_hand(self) -> bool:
        """A piece looks laid from the moment that it is placed."""
        if self.session.placed == NOTHING:
            return super()._show_hand()
        return self.tray.show(self.session.placed, JOINED[SOLID])
