"""Classic, as the menus know it."""

from core.games.game import Game, Mode
from core.options import OFF_ON, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound

_STRICT = Option("strict", "STRICT", OFF_ON, help="NO KICK, GHOST OR HARD DROP")
_LEVEL = Option("level", "LEVEL", 9, help="SPEED AT THE START, 0 TO 9")
_HEIGHT = Option("height", "HEIGHT", 5, help="DOUBLE ROWS OF RUBBLE")
_CARTRIDGE = (
    Option("heart", "HEART @", OFF_ON, help="AS FAST AS TEN LEVELS HIGHER"),
    _STRICT,
    Option("previews", "NEXT PIECE", "HIDDEN,SHOWN", 1, help="THE PREVIEW BESIDE THE WELL"),
)


class ClassicMode(Mode):
    revision = 2
    can_link = True
    splits = (_STRICT,)

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.classic.rules import Classic

        return Classic(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.classic.rules import Classic
        from core.games.falling.classic.view import ClassicView

        assert isinstance(rules, Classic)
        return ClassicView(rules, canvas, sound, settings)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.classic.rules import Classic
        from core.games.falling.player import Player

        assert isinstance(rules, Classic)
        return Player(controls, settings, rules)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.classic.bot import ClassicPilot
        from core.games.falling.classic.rules import Classic

        assert isinstance(rules, Classic)
        return ClassicPilot(rules)

    def linked(self) -> Mode:
        from core.games.falling.classic.game_linked import ClassicForTwoMode

        return ClassicForTwoMode(self, "CLASSIC", _CARTRIDGE[1:], {"rounds": 4}, _HEIGHT)


CLASSIC = Game(
    "classic",
    "CLASSIC",
    "AS IN 1989",
    (
        ClassicMode(
            "classic",
            "A-TYPE",
            (_LEVEL,) + _CARTRIDGE,
            endless=True,
            title_demo=3,
            aim="SCORE ALL YOU CAN",
        ),
        ClassicMode(
            "classic-b",
            "B-TYPE",
            (_LEVEL, _HEIGHT) + _CARTRIDGE,
            {"goal_lines": 25, "fixed_level": 1},
            aim="CLEAR 25 LINES",
        ),
    ),
    place=10,
)
