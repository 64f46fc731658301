"""Race, as the menus know it."""

from core.games.game import Game, Mode
from core.games.table.choices import EASY, EMPTY, HARD, MEDIUM, PERSON, SPACES_LEFT, player_option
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

_BY_ROWS = Option(
    "rows", "WINNER HAS", OFF_ON, captions="FEWEST LEFT,MOST ROWS", help="MOST ROWS REWARDS PACKING"
)


class RaceMode(Mode):
    revision = 2
    can_link = True
    splits = (_BY_ROWS,)
    unlisted = (player_option(1, EASY, HARD, PERSON),)

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.table.race.session import RaceSession

        return RaceSession(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.table.race.session import RaceSession
        from core.games.table.race.view import RaceView

        assert isinstance(rules, RaceSession)
        return RaceView(rules, canvas, sound)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.table.player import TablePlayer

        return TablePlayer(controls)

    def opponents(self, rules: "Rules", seed: int) -> "list[Seat]":
        from core.games.table.race.bot import seats_for
        from core.games.table.race.session import RaceSession

        assert isinstance(rules, RaceSession)
        return seats_for(rules.game, rules.levels, seed, rules.frames_to_start())

    def linked(self) -> Mode:
        from core.games.table.race.game_linked import LinkedRaceMode

        return LinkedRaceMode(self, self.title, self.options)


def _lesson() -> "Lesson":
    from core.games.table.race.lesson import PAGES

    return PAGES


_OPTIONS = (
    player_option(2, EASY, HARD, EASY),
    player_option(3, EASY, EMPTY, EMPTY),
    player_option(4, EASY, EMPTY, EMPTY),
    _BY_ROWS,
)
_MODE = RaceMode(
    "race", "RACE", _OPTIONS, demo={"seat1": HARD, "seat2": MEDIUM}, ranking=SPACES_LEFT
)
RACE = Game("race", "RACE", "TABLE, AT SPEED", (_MODE,), place=40, lesson=_lesson)
