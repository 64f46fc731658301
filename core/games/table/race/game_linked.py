"""Race on a cable, as the menus know it."""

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


class LinkedRaceMode(LinkedMode):
    most_players = 4

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.table.race.linked import LinkedRace

        return LinkedRace(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.table.race.linked import LinkedRace
        from core.games.table.race.linked_view import LinkedRaceView

        assert isinstance(rules, LinkedRace)
        return LinkedRaceView(rules, canvas, sound)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.table.player import TablePlayer

        return TablePlayer(controls)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.table.race.linked import LinkedRace
        from core.games.table.race.linked_bot import DelayedRacer

        assert isinstance(rules, LinkedRace)
        return DelayedRacer(rules)

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        """Every handheld runs the bots for itself, and they decide alike."""
        from core.games.table.race.linked import LinkedRace

        assert isinstance(rules, LinkedRace)
        if not any(rules.levels):
            return super().opponents(rules, seed)
        from core.games.table.race.bot import seats_for

        return seats_for(rules.game, rules.levels, seed, rules.frames_to_start())

    def seat_streams(self, rules: "Rules", seats: "list[Seat]", streams: "Sequence[Seat]") -> None:
        seats[1 : 1 + len(streams)] = list(streams)

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        from core.games.table.race.bot import Racer
        from core.games.table.race.linked import LinkedRace

        assert isinstance(rules, LinkedRace)
        seats[1 + player] = Racer(rules.game, player, MEDIUM, seed, rules.frames_to_start(), [])
