"""What a mode declares about its form for the cable. This is loaded only to play or replay one."""

from core.games.game import LINKED, Mode
from core.options import Option
from core.play.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.play.rules import Rules


class LinkedMode(Mode):
    """The host chooses its `options`, and each player any that is `personal`.

    Each handheld runs the rules for its own `player`, and records them so. They end in the same
    frame on all, with the same result(). After each frame, their `message` is what the others are
    to hear of this player, and their `checksum` is of all that the handhelds must agree on.
    """

    unlisted = (Option("player", "", 3), Option("players", "", 4, 2, 2))
    most_players = 2
    nobody = Seat()

    def __init__(
        self,
        alone: Mode,
        title: str,
        options: tuple[Option, ...],
        fixed: "dict[str, int] | None" = None,
        personal: "Option | None" = None,
    ) -> None:
        super().__init__(alone.name + LINKED, title, options, fixed, endless=alone.endless)
        self.personal = personal
        self.prefix = alone.prefix
        self.handling = alone.handling
        self.revision = alone.revision

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        return [self.nobody] * (rules.seats - 1)

    def seat_streams(self, rules: "Rules", seats: "list[Seat]", streams: "Sequence[Seat]") -> None:
        """Replaces the seats from opponents() with what arrives from the other handhelds."""
        seats[1] = streams[1 - rules.player]

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        """Puts a bot in the place of that player's stream."""
        raise NotImplementedError
