"""Modern, as the menus know it."""

from core.games.game import TIME, Game, Mode
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound

STRENGTH = Option("strength", "BOT", "NOVICE,CASUAL,STEADY,SHARP,FIERCE", 1)
_LEVEL = Option("level", "LEVEL", 15, default=1, least=1)
_HANDLING = (
    Option("delay", "SHIFT DELAY", 20, default=10, least=4),
    Option("repeat", "SHIFT REPEAT", "INSTANT,1,2,3,4,5,6", 2),
    Option("previews", "PREVIEWS", 5, default=5),
)


class ModernMode(Mode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.rules import Modern

        return Modern(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.rules import Modern
        from core.games.falling.modern.view import ModernView

        assert isinstance(rules, Modern)
        return ModernView(rules, canvas, sound, settings)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.modern.player import ModernPlayer

        return ModernPlayer(controls, settings)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.modern.bot import ModernPilot
        from core.games.falling.modern.rules import Modern

        assert isinstance(rules, Modern)
        return ModernPilot(rules)


class VersusMode(ModernMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.versus import Versus

        return Versus(seed, options, STRENGTH.caption(options[STRENGTH.key]))

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.versus import Versus
        from core.games.falling.modern.versus_view import VersusView

        assert isinstance(rules, Versus)
        return VersusView(rules, canvas, sound, settings)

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


MODERN = Game(
    "modern",
    "MODERN",
    "HOLD AND SPIN",
    (
        ModernMode("marathon", "MARATHON", (_LEVEL,) + _HANDLING, {"goal_lines": 150}),
        ModernMode(
            "sprint", "SPRINT", _HANDLING, {"goal_lines": 40, "fixed_level": 1, "timed": 1},
            ranking=TIME, title_demo=1,
        ),
        ModernMode("ultra", "ULTRA", _HANDLING, {"goal_frames": 2 * 60 * 60, "fixed_level": 1}),
        VersusMode(
            "versus", "VERSUS", (STRENGTH,) + _HANDLING, {"fixed_level": 1},
            demo={"strength": "SHARP"}, endless=True, title_demo=2,
        ),
    ),
    place=20,
)  # fmt: skip
