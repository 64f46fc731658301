"""Survival: garbage rises by the clock, and the result is how long the player lasts."""

from core.games.falling.modern.garbage import OverGarbage
from core.play.rules import NO_ENTRY


class Survival(OverGarbage):
    """Option: "rise", the seconds from one row to the next."""

    FIELDS = OverGarbage.FIELDS + ("risen",)

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        super().__init__(seed, options)
        self._period = 60 * options["rise"]
        self.risen = 0

    def steer(self, buttons: int, pressed: int) -> None:
        """A row that falls due between pieces waits for the next. It lifts a piece in its way."""
        super().steer(buttons, pressed)
        if self.under_control and self.risen < self.frames // self._period:
            self.risen += 1
            self.raise_row()
            if self.y <= 0:
                self.end(False)
            elif not self.grid.fits(self.form, self.x, self.y):
                self.y -= 1

    def entry(self) -> int:
        return self.frames if self.pieces else NO_ENTRY
