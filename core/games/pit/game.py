"""Pit, as the menus know it."""

from core.games.game import Game, Mode
from core.options import Option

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

_SETUP = Option(
    "setup",
    "SET-UP",
    "FLAT,BASIC,EXTENDED",
    captions="FLAT 5X5,BASIC 3X3,EXTENDED 5X5",
    help="THE PIT AND ITS PIECES",
)
_LEVEL = Option("level", "LEVEL", 9, help="FASTER FALLS SCORE MORE")


class PitMode(Mode):
    splits = (_SETUP,)
    has_ready = True

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.pit.rules import SETUPS, Pit

        side, depth, pieces = SETUPS[options["setup"]]
        return Pit(seed, side, depth, pieces, options["level"])

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.pit.rules import Pit
        from core.games.pit.view.pit import PitView

        assert isinstance(rules, Pit)
        return PitView(rules, canvas, sound)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        if not controls.one_button:
            return super().person(rules, controls, settings)
        from core.games.pit.player import StickPlayer
        from core.games.pit.rules import Pit

        assert isinstance(rules, Pit)
        return StickPlayer(controls, rules)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.pit.bot.pilot import Pilot
        from core.games.pit.rules import Pit

        assert isinstance(rules, Pit)
        return Pilot(rules)


def _lesson() -> "Lesson":
    from core.games.pit.lesson import PAGES

    return PAGES


_MODE = PitMode("pit", "PIT", (_SETUP, _LEVEL), endless=True)
PIT = Game("pit", "PIT", "IN THREE DIMENSIONS", (_MODE,), place=60, lesson=_lesson)
