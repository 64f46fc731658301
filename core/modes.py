"""Every mode, as a row of a table. A mode's code is imported only when it is chosen."""

from core.options import OFF_ON, Option
from core.session import EASY, EMPTY, HARD, MEDIUM, PERSON, SEATS, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a table of best results ranks by.
POINTS = 0
TIME = 1
SPACES = 2


def load(path: str) -> "Any":
    """The thing that a dotted path names."""
    module, _, name = path.rpartition(".")
    return getattr(__import__(module, None, None, (name,)), name)


class Family:
    """Modes that share a line of the main menu, and the choices remembered for it."""

    def __init__(self, title: str, falls: bool, lesson: str = "") -> None:
        self.title = title
        self.prefix = title[0].lower() + "."  # of its keys in the settings
        self.falls = falls
        self.lesson = lesson

    def modes(self) -> "list[Mode]":
        return [mode for mode in MODES if mode.family is self]


class Mode:
    """`options` are offered to the player; `fixed` are not; `demo` are for the bot's own games."""

    def __init__(
        self,
        name: str,
        family: Family,
        title: str,
        session: str,
        options: tuple[Option, ...],
        fixed: "dict[str, int] | None" = None,
        demo: "dict[str, int] | None" = None,
        view: str = "core.ui.falling.view.FallingView",
        real_time: bool = True,
    ) -> None:
        self.name = name
        self.family = family
        self.title = title
        self.options = options
        self.fixed = fixed or {}
        self.view = view
        self.real_time = real_time
        self.ranks_by = TIME if "timed" in self.fixed else POINTS if family.falls else SPACES
        self.endless = family.falls and not (
            "goal_lines" in self.fixed or "goal_frames" in self.fixed
        )
        self._session = session
        self._demo = demo or {}

    def chosen(self, settings: dict[str, int]) -> dict[str, int]:
        return {option.key: option.read(settings, self.family.prefix) for option in self.options}

    def defaults(self) -> dict[str, int]:
        return self.chosen({})

    def demo_options(self) -> dict[str, int]:
        return _merged(self.defaults(), self._demo)

    def allows(self, options: dict[str, int]) -> bool:
        """Whether a menu or a demo could have chosen these."""
        for key, value in options.items():
            offered = [option.allows(value) for option in self.options if option.key == key]
            if not (True in offered or (key in self._demo and value == self._demo[key])):
                return False
        return True

    def session(self, seed: int, options: dict[str, int]) -> Session:
        session: Session = load(self._session)(seed, _merged(self.defaults(), options, self.fixed))
        return session

    def pilot(self, session: Session) -> "Any":
        """Something to press the buttons in a demo."""
        return load("core.bots.falling.pilot.Pilot")(session) if self.family.falls else _Onlooker()


class _Onlooker:
    """At a table where bots fill every seat, nobody need press anything."""

    def buttons(self) -> int:
        return 0

    def think(self) -> None:
        pass


def _merged(merged: dict[str, int], *others: dict[str, int]) -> dict[str, int]:
    for other in others:
        merged.update(other)
    return merged


def _seat(number: int, least: int, most: int, default: int) -> Option:
    names = ",".join(SEATS[least : most + 1])
    return Option(f"seat{number}", f"PLAYER {number}", names, default, least)


CLASSIC = Family("CLASSIC", True)
MODERN = Family("MODERN", True)
SACKSON = Family("SACKSON", False, "core.ui.table.sackson_lesson.PAGES")
RACE = Family("RACE", False, "core.ui.table.race_lesson.PAGES")
FAMILIES = (CLASSIC, MODERN, SACKSON, RACE)

STRICT = Option("strict", "STRICT", OFF_ON)
STRENGTH = Option("strength", "BOT", "NOVICE,CASUAL,STEADY,SHARP,FIERCE", 1)
_LEVEL = Option("level", "LEVEL", 9)
_HEIGHT = Option("height", "HEIGHT", 5)
_CARTRIDGE = (
    Option("heart", "HEART @", OFF_ON),
    STRICT,
    Option("previews", "NEXT PIECE", "HIDDEN,SHOWN", 1),
)
_HANDLING = (
    Option("delay", "SHIFT DELAY", 20, default=10, least=4),
    Option("repeat", "SHIFT REPEAT", "INSTANT,1,2,3,4,5,6", 2),
    Option("previews", "PREVIEWS", 5, default=5),
)
_CLASSIC_RULES = "core.falling.classic.Classic"
_MODERN_RULES = "core.falling.modern.Modern"

MODES = (
    Mode("classic", CLASSIC, "A-TYPE", _CLASSIC_RULES, (_LEVEL,) + _CARTRIDGE),
    Mode(
        "classic-b", CLASSIC, "B-TYPE", _CLASSIC_RULES, (_LEVEL, _HEIGHT) + _CARTRIDGE,
        {"goal_lines": 25, "fixed_level": 1},
    ),
    Mode(
        "marathon", MODERN, "MARATHON", _MODERN_RULES,
        (Option("level", "LEVEL", 15, default=1, least=1),) + _HANDLING, {"goal_lines": 150},
    ),
    Mode(
        "sprint", MODERN, "SPRINT", _MODERN_RULES, _HANDLING,
        {"goal_lines": 40, "fixed_level": 1, "timed": 1},
    ),
    Mode(
        "ultra", MODERN, "ULTRA", _MODERN_RULES, _HANDLING,
        {"goal_frames": 2 * 60 * 60, "fixed_level": 1},
    ),
    Mode(
        "versus", MODERN, "VERSUS", "core.ui.falling.versus.Versus", (STRENGTH,) + _HANDLING,
        {"fixed_level": 1}, demo={"strength": 3}, view="core.ui.falling.versus_view.VersusView",
    ),
    Mode(
        "sackson", SACKSON, "SACKSON", "core.ui.table.sackson_session.SacksonSession",
        (
            _seat(1, PERSON, HARD, PERSON), _seat(2, PERSON, HARD, MEDIUM),
            _seat(3, PERSON, EMPTY, EMPTY), _seat(4, PERSON, EMPTY, EMPTY),
            Option("house", "IF ELIMINATED", "LAST,COUNTS"),
        ),
        demo={"seat1": HARD}, view="core.ui.table.sackson_view.SacksonView", real_time=False,
    ),
    Mode(
        "race", RACE, "RACE", "core.ui.table.race_session.RaceSession",
        (_seat(2, EASY, HARD, EASY), _seat(3, EASY, EMPTY, EMPTY), _seat(4, EASY, EMPTY, EMPTY)),
        demo={"seat1": HARD, "seat2": MEDIUM}, view="core.ui.table.race_view.RaceView",
    ),
)  # fmt: skip


def find(name: str) -> Mode:
    for mode in MODES:
        if mode.name == name:
            return mode
    raise KeyError(name)
