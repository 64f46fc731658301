"""A person at a falling game."""

from core.buttons import A, B
from core.controls import Controls
from core.options import SWAP_TURNS
from core.play.seats import Person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices


class Player(Person):
    def __init__(self, controls: Controls, settings: "Choices") -> None:
        super().__init__(controls)
        self._swapped = SWAP_TURNS.read(settings)

    def action(self) -> int:
        buttons = self.controls.held
        return buttons ^ (A | B) if self._swapped and buttons & (A | B) else buttons
