"""Modern over rows of garbage that each have one hole, never under the hole above."""

from core.chance import Chance
from core.games.falling.events import GARBAGE_ROSE, RESTACKED
from core.games.falling.modern.rules import Modern


class OverGarbage(Modern):
    FIELDS = Modern.FIELDS + ("holes", "hole")

    has_garbage = True

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self.holes = Chance(seed ^ 1)  # apart from the bag, so that a seed always deals alike
        self.hole = self.holes.below(self.WIDTH)
        self._row = [0]

    def raise_row(self) -> None:
        self.hole = (self.hole + 1 + self.holes.below(self.WIDTH - 1)) % self.WIDTH
        self._row[0] = self.grid.full ^ 1 << self.hole
        self.events |= RESTACKED | GARBAGE_ROSE
        if not self.grid.push_up(self._row, 1):
            self.end(False)
