"""What a mode declares about its form for the cable. This is loaded only to play or replay one."""

from core.games.game import Mode
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.play.rules import Rules
    from core.play.seats import Seat

SUFFIX = "-link"  # after the name of the mode that it is a form of


class LinkedMode(Mode):
    """The host chooses its `options`, and each player those in `personal`.

    Each handheld runs the rules for its own `player`, and records them so. They end in the same
    frame on all, with the same result(). After each frame, their `message` is what the others are
    to hear of this player, and their `checksum` is of all that the handhelds must agree on.
    """

    unlisted = (Option("player", "", 3), Option("players", "", 4, 2, 2))
    personal: tuple[Option, ...] = ()
    prefix = ""  # of those in the settings
    most_players = 2

    def seats(
        self, rules: "Rules", seed: int, streams: "Sequence[Seat]", person: "Seat | None"
    ) -> "list[Seat]":
        """All of them, given a stream of each player's messages. With no person, the bot plays."""
        raise NotImplementedError

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        """Puts a bot in the place of that player's stream."""
        raise NotImplementedError
