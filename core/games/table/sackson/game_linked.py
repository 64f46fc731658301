"""Sackson on a cable, as the menus know it."""

from core.games.linked_game import LinkedMode
from core.games.table.choices import MEDIUM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound


class LinkedSacksonMode(LinkedMode):
    most_players = 4

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.table.sackson.linked import LinkedSackson

        return LinkedSackson(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.table.sackson.linked import LinkedSackson
        from core.games.table.sackson.view import SacksonView

        assert isinstance(rules, LinkedSackson)
        return SacksonView(rules, canvas, sound)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.table.player import TablePlayer

        return TablePlayer(controls)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.table.sackson.linked import LinkedSackson
        from core.games.table.sackson.linked_bot import HintTaker

        assert isinstance(rules, LinkedSackson)
        return HintTaker(rules)

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        """Every handheld runs the bots for itself. So that they decide alike, none gives hints."""
        from core.games.table.sackson.linked import LinkedSackson
        from core.games.table.sackson.seats import linked_seats_for

        assert isinstance(rules, LinkedSackson)
        return linked_seats_for(rules, seed)

    def seat_streams(self, rules: "Rules", seats: "list[Seat]", streams: "Sequence[Seat]") -> None:
        for player, stream in enumerate(streams):
            if player != rules.player:
                seats[1 + player] = stream

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        from core.games.table.sackson.seats import Thinker

        own = seats[1 + rules.player]
        assert isinstance(own, Thinker)
        seats[1 + player] = own.beside(player, MEDIUM, seed)
