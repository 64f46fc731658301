"""Versus for two on a cable, as the menus know it."""

from core.games.falling.modern.duel_linked import LinkedVersus
from core.games.linked_game import SUFFIX, LinkedMode
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.play.rules import Rules
    from core.play.seats import Seat


class LinkedVersusMode(LinkedMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        return LinkedVersus(seed, options)

    def seats(
        self, rules: "Rules", seed: int, streams: "Sequence[Seat]", person: "Seat | None"
    ) -> "list[Seat]":
        from core.games.falling.modern.bot import DuelPilot

        assert isinstance(rules, LinkedVersus)
        return [person or DuelPilot(rules.own, 4 - rules.player, seed), streams[1 - rules.player]]


LINKED = LinkedVersusMode(
    "versus" + SUFFIX,
    "VERSUS",
    (Option("previews", "PREVIEWS", 5, default=5),),
    {"rounds": 2},
    endless=True,
)
