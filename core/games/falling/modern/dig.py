"""Dig: a race through rows of garbage. Only those count as lines."""

from core.games.falling.modern.garbage import OverGarbage
from core.state import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEPTH = 9  # rows of garbage in the well at once


class Dig(OverGarbage):
    FIELDS = OverGarbage.FIELDS + ("depth",)

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.depth = 0  # the garbage is always the lowest rows
        self._refill()
        self.events = 0

    def lock(self) -> None:
        super().lock()
        if self.cleared:
            dug = self.grid.count_full(self.HEIGHT - self.depth, self.depth)
            self.depth -= dug
            self.lines -= self.cleared - dug
        else:
            self._refill()

    def _refill(self) -> None:
        while self.depth < min(DEPTH, self.goal_lines - self.lines) and not self.over:
            self.depth += 1
            self.raise_row()

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        require(self.depth <= DEPTH)
