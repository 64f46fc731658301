"""How Versus is put together. It is apart from the other modes, since it has no room for them."""

from core.games.game import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound


class VersusMode(Mode):
    revision = 2
    can_link = True

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.versus import Versus

        return Versus(seed, options, self.options[0].caption(options["strength"]))

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.versus import Versus
        from core.games.falling.modern.versus_view import VersusView

        assert isinstance(rules, Versus)
        return VersusView(rules, canvas, sound, settings)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.modern.player import ModernPlayer

        return ModernPlayer(controls, settings, rules, self.handling)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.modern.bot import DuelPilot
        from core.games.falling.modern.versus import Versus

        assert isinstance(rules, Versus)
        return DuelPilot(rules)

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        from core.games.falling.modern.bot import DuelPilot
        from core.games.falling.modern.versus import Versus

        assert isinstance(rules, Versus)
        return [DuelPilot(rules.rival, rules.strength, seed)]

    def linked(self) -> Mode:
        from core.games.falling.modern.game_linked import LinkedVersusMode

        return LinkedVersusMode(self, self.title, self.options[1:], {"fixed_level": 1, "rounds": 2})
