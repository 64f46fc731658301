"""Motley, as the menus know it."""

from core.games.game import Game, Mode
from core.options import OFF_ON, Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.games.game import Lesson
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound

_CLOCK = Option("clock", "CLOCK", OFF_ON, 1, help="OFF: PIECES WAIT FOR YOU")
_LEVEL = Option("level", "LEVEL", 10, 1, 1, help="HIGHER IS FASTER, PAYS MORE")
_PICK = Option("pick", "PICK WITH", "EITHER,SELECT", help="EITHER: TAP _ OR USE SELECT")


class _MotleyMode(Mode):
    splits = (_CLOCK,)
    handling = (_PICK,)

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.motley.rules import Motley

        return Motley(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.motley.rules import Motley
        from core.games.falling.motley.view import MotleyView

        assert isinstance(rules, Motley)
        return MotleyView(rules, canvas, sound, settings, lambda: _PICK.read(settings, self.prefix))

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.motley.player import MotleyPlayer
        from core.games.falling.motley.rules import Motley

        assert isinstance(rules, Motley)
        player = MotleyPlayer(controls, settings, rules)
        player.only_select = bool(_PICK.read(settings, self.prefix))
        return player

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.motley.bot import MotleyPilot
        from core.games.falling.motley.rules import Motley

        assert isinstance(rules, Motley)
        return MotleyPilot(rules)


def _lesson() -> "Lesson":
    from core.games.falling.motley.lesson import PAGES

    return PAGES


MOTLEY = Game(
    "motley",
    "MOTLEY",
    "MIND THE COLOURS",
    (_MotleyMode("motley", "MOTLEY", (_LEVEL, _CLOCK), demo={"clock": "OFF"}, endless=True),),
    place=70,
    lesson=_lesson,
)
