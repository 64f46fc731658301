"""Sackson, as the menus know it."""

from core.games.game import Game, Mode
from core.games.table.choices import EMPTY, HARD, MEDIUM, PERSON, SPACES_LEFT, player_option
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


class SacksonMode(Mode):
    revision = 2
    can_link = True

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.table.sackson.session import SacksonSession

        return SacksonSession(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.table.sackson.session import SacksonSession
        from core.games.table.sackson.view import SacksonView

        assert isinstance(rules, SacksonSession)
        return SacksonView(rules, canvas, sound)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.table.player import TablePlayer

        return TablePlayer(controls)

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        from core.games.table.sackson.seats import seats_for
        from core.games.table.sackson.session import SacksonSession

        assert isinstance(rules, SacksonSession)
        return seats_for(rules, seed)

    def linked(self) -> Mode:
        from core.games.table.sackson.game_linked import LinkedSacksonMode

        return LinkedSacksonMode(self, self.title, self.options)


def _lesson() -> "Lesson":
    from core.games.table.sackson.lesson import PAGES

    return PAGES


_OPTIONS = (
    player_option(1, PERSON, HARD, PERSON),
    player_option(2, PERSON, HARD, MEDIUM),
    player_option(3, PERSON, EMPTY, EMPTY),
    player_option(4, PERSON, EMPTY, EMPTY),
    Option(
        "house",
        "IF YOU GO OUT",
        "LAST,COUNTS",
        captions="RANK LAST,BOARD COUNTS",
        help="OUT: NO PIECE ON OFFER FITS",
    ),
)
_MODE = SacksonMode("sackson", "SACKSON", _OPTIONS, demo={"seat1": HARD}, ranking=SPACES_LEFT)
SACKSON = Game("sackson", "SACKSON", "TABLE, IN TURNS", (_MODE,), place=30, lesson=_lesson)
