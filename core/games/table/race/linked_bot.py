"""The bot at this handheld's own seat in a linked Race, for demos."""

from core.games.table.choices import HARD
from core.games.table.moves import NOTHING
from core.games.table.race.bot import Racer
from core.games.table.race.linked import STEP, LinkedRace
from core.link.lockstep import DELAY


class DelayedRacer(Racer):
    """After each step it waits until the table has heard of it."""

    def __init__(self, session: LinkedRace) -> None:
        super().__init__(session.game, session.player, HARD, 0, session.frames_to_start(), [])
        self._unheard_for = 0

    def action(self) -> int:
        if self._unheard_for:
            self._unheard_for -= 1
            self._wait = max(self._wait - 1, 0)
            return 0
        step = super().action()
        self._unheard_for = DELAY if step else 0
        return step * STEP

    def think(self) -> None:
        if not self._unheard_for:
            self.thinking = self.thinking and self._hand.hovering != NOTHING
            super().think()
