"""The settings that all the falling games share. Only the menus load this."""

from core.games.falling.player import ACTION_NAMES, DIAGONAL_DROP, KEYS, assigned
from core.options import OFF_ON, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices

_LABELS = ("A", "B", "SELECT", "UP", "DOWN")


class _Assignment(Option):
    def read(self, choices: "Choices", prefix: str = "") -> int:
        return assigned(choices, KEYS.index(self.key))


def button_options() -> tuple[Option, ...]:
    options: list[Option] = [
        _Assignment(key, label, ACTION_NAMES, help="ITS JOB IN EVERY FALLING GAME")
        for key, label in zip(KEYS, _LABELS)
    ]
    diagonal = Option(DIAGONAL_DROP, "DIAGONAL DROP", OFF_ON, help="OFF IGNORES A BRUSH OF UP")
    return tuple(options + [diagonal])
