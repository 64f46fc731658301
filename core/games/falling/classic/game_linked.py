"""Classic for two on a cable, as the menus know it."""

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


class ClassicForTwoMode(LinkedMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.classic.duel import ClassicForTwo

        return ClassicForTwo(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.classic.duel import ClassicForTwo
        from core.games.falling.classic.duel_view import DuelView
        from core.games.falling.rounds_view import RoundsView

        assert isinstance(rules, ClassicForTwo)
        return RoundsView(rules, lambda: DuelView(rules, canvas, sound, settings), True)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.classic.duel import ClassicForTwo
        from core.games.falling.classic.duel_player import DuelPlayer

        assert isinstance(rules, ClassicForTwo) and self.personal
        height = self.personal.read(settings, self.prefix)
        return DuelPlayer(controls, settings, rules.own, height)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.classic.bot import ClassicPilot
        from core.games.falling.classic.duel import ClassicForTwo

        assert isinstance(rules, ClassicForTwo)
        return ClassicPilot(rules.own, _DEMO_STRENGTH - rules.player)

    def seat_bot(self, rules: "Rules", seed: int, seats: "list[Seat]", player: int) -> None:
        from core.games.falling.bot.stand_in import StandIn
        from core.games.falling.classic.duel import ClassicForTwo

        assert isinstance(rules, ClassicForTwo)
        seats[1] = StandIn(rules.rival)
