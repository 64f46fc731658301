"""Every mode, as a row of a table."""

from core.games.game import Family, Mode
from core.options import OFF_ON, STRENGTH, Option
from core.play.rules import EASY, EMPTY, HARD, MEDIUM, PERSON, SEATS


def _seat(number: int, least: int, most: int, default: int) -> Option:
    names = ",".join(SEATS[least : most + 1])
    return Option(f"seat{number}", f"PLAYER {number}", names, default, least)


CLASSIC = Family("CLASSIC", "AS IN 1989", True)
MODERN = Family("MODERN", "HOLD AND SPIN", True)
SACKSON = Family("SACKSON", "TABLE, IN TURNS", False, "core.games.table.sackson.lesson.PAGES")
RACE = Family("RACE", "TABLE, AT SPEED", False, "core.games.table.race.lesson.PAGES")
FAMILIES = (CLASSIC, MODERN, SACKSON, RACE)

STRICT = Option("strict", "STRICT", OFF_ON)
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
_CLASSIC_RULES = "core.games.falling.classic.rules.Classic"
_MODERN_RULES = "core.games.falling.modern.rules.Modern"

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
        "versus", MODERN, "VERSUS", "core.games.falling.modern.versus.Versus",
        (STRENGTH,) + _HANDLING,
        {"fixed_level": 1}, demo={"strength": 3},
        view="core.games.falling.modern.versus_view.VersusView",
    ),
    Mode(
        "sackson", SACKSON, "SACKSON", "core.games.table.sackson.session.SacksonSession",
        (
            _seat(1, PERSON, HARD, PERSON), _seat(2, PERSON, HARD, MEDIUM),
            _seat(3, PERSON, EMPTY, EMPTY), _seat(4, PERSON, EMPTY, EMPTY),
            Option("house", "IF ELIMINATED", "LAST,COUNTS"),
        ),
        demo={"seat1": HARD}, view="core.games.table.sackson.view.SacksonView", real_time=False,
    ),
    Mode(
        "race", RACE, "RACE", "core.games.table.race.session.RaceSession",
        (_seat(2, EASY, HARD, EASY), _seat(3, EASY, EMPTY, EMPTY), _seat(4, EASY, EMPTY, EMPTY)),
        demo={"seat1": HARD, "seat2": MEDIUM}, view="core.games.table.race.view.RaceView",
    ),
)  # fmt: skip


def find(name: str) -> Mode:
    for mode in MODES:
        if mode.name == name:
            return mode
    raise KeyError(name)
