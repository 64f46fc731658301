"""Versus for two on a cable, as the menus know it."""

from core.games.linked_game import LinkedMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound


_DEMO_STRENGTH = 4  # less one for the second player, or they would draw every round


class LinkedVersusMode(LinkedMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.duel_linked import LinkedVersus

        return LinkedVersus(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.duel_linked import LinkedVersus
        from core.games.falling.modern.versus_view import VersusView
        from core.games.falling.rounds_view import RoundsView

        assert isinstance(rules, LinkedVersus)
        # A board has no room for the legend as well.
        return RoundsView(rules, lambda: VersusView(rules.own, canvas, sound, settings), False)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.modern.duel_linked import LinkedVersus
        from core.games.falling.modern.player import ModernPlayer

        assert isinstance(rules, LinkedVersus)
        return ModernPlayer(controls, settings, rules.own, self.handling)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.modern.bot import DuelPilot
        from core.games.falling.modern.duel_linked import LinkedVersus

        assert isinstance(rules, LinkedVersus)
        return DuelPilot(rules.own, _DEMO_STRENGTH - rules.player)

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        from core.games.falling.bot.stand_in import StandIn
        from core.games.falling.modern.duel_linked import LinkedVersus

        assert isinstance(rules, LinkedVersus)
        seats[1] = StandIn(rules.rival)
