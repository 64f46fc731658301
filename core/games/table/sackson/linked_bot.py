"""The bot at this handheld's own seat in a linked game of Sackson, for demos."""

from core.buttons import RIGHT, A
from core.games.table.sackson.session import CHOOSING, HINT_SLOT, PLACING, STUCK, SacksonSession
from core.play.seats import Seat


class HintTaker(Seat):
    """Asks for a hint with the buttons, and plays it."""

    def __init__(self, session: SacksonSession) -> None:
        self._session = session

    def action(self) -> int:
        session = self._session
        if session.held:
            return 0
        if session.phase == CHOOSING:
            return A if session.focus == HINT_SLOT else RIGHT
        return A if session.phase == STUCK or session.phase >= PLACING else 0
