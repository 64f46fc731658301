"""What the player has told each button to do, in every falling game."""

from core.buttons import DOWN, SELECT, UP, A, B
from core.games.falling.actions import HALF_TURN
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices

# The buttons that can be assigned are the first five, and each starts out with its own action.
ACTIONS = (A, B, SELECT, UP, DOWN, HALF_TURN, 0)
KEYS = ("on_a", "on_b", "on_select", "on_up", "on_down")
ACTION_NAMES = "TURN RIGHT,TURN LEFT,HOLD,DROP,SOFT DROP,HALF TURN,NOTHING"
DIAGONAL_DROP = "diagonal_drop"  # the key of the setting that lifts the guard on diagonals
PREFIX = "modern."  # of all these keys in the settings, since they are on that game's page


def is_on(settings: "Choices", key: str) -> bool:
    return settings.get(key) in ("ON", 1)


def assigned(settings: "Choices", button: int) -> int:
    """Which of ACTIONS a button has, by its place. The older "swap" still exchanges A and B."""
    default = button ^ 1 if button < 2 and is_on(settings, "swap") else button
    return Option(KEYS[button], "", ACTION_NAMES, default).read(settings, PREFIX)
