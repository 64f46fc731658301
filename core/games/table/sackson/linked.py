"""Sackson on a cable. A move is played at once on its own handheld, and shown there for longer.

So each turn begins in the same frame on all.
"""

from core.games.table.linked import seated
from core.games.table.moves import NOTHING
from core.games.table.sackson.session import ENDED, SHOWING, SacksonSession, move_action
from core.link.lockstep import CHECK_MASK, DELAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SHOW_MOVE = 60  # frames


class LinkedSackson(SacksonSession):
    can_skip = False

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        self.message = self.checksum = 0
        super().__init__(seed, seated(options))
        self.player = options["player"]
        self.people = [self.player]
        self._begin_turn()

    def step(self, action: int, seat: int = 0) -> None:
        if not seat:
            self.message = 0
        SacksonSession.step(self, action, seat)

    def tick(self) -> None:
        SacksonSession.tick(self)
        self.over = self.phase == ENDED and not self.timer

    def can_undo(self) -> bool:
        return False

    def result(self) -> "dict[str, Any]":
        """Leaves out a move that the others have yet to hear of, so that all results agree."""
        if self.phase != SHOWING or self.timer <= _SHOW_MOVE:
            return super().result()
        game = self.game
        move = game.history.last()
        game.take_back()
        result = super().result()
        if move == NOTHING:
            game.eliminate()
        else:
            game.play(move)
        return result

    def _begin_turn(self) -> None:
        super()._begin_turn()
        state = self.frames + sum(self.game.history.snapshot()) + sum(self.game.offer)
        self.checksum = self.checksum * 31 + state & CHECK_MASK

    def _play(self, move: int) -> None:
        super()._play(move)
        self.timer = _SHOW_MOVE
        if self.actor == self.player:
            self.timer += DELAY
            self.message = move_action(move)
