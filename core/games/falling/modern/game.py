"""Modern, as the menus know it."""

from core.draw.numbers import clock_text
from core.games.falling.modern import versus_game  # whole, so that no build joins it to this one
from core.games.game import TIME, Game, Mode, Ranking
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

_HANDLING = (
    Option("delay", "SHIFT DELAY", 20, default=10, least=4, help="FRAMES BEFORE A SHIFT REPEATS"),
    Option("repeat", "SHIFT REPEAT", "INSTANT,1,2,3,4,5,6", 2, help="FRAMES FOR EACH COLUMN"),
    Option("soft", "SOFT DROP", "5,10,20,40,80,INSTANT", 2, help="TIMES THE SPEED OF GRAVITY"),
    Option("initial", "HELD AT ENTRY", OFF_ON, 1, help="A HELD TURN OR HOLD CARRIES ON"),
)
STRENGTH = Option(
    "strength", "BOT", "NOVICE,CASUAL,STEADY,SHARP,FIERCE", 1, help="HOW WELL IT PLAYS"
)
_LEVEL = Option("level", "LEVEL", 15, default=1, least=1, help="SPEED AT THE START, 1 TO 15")
_PREVIEWS = (Option("previews", "PREVIEWS", 5, default=5, help="PIECES SHOWN IN THE QUEUE"),)
_STEADY = {"fixed_level": 1}
_TIMED = {"fixed_level": 1, "timed": 1}


class ModernMode(Mode):
    """Its one split, if it has any, is a choice of its goal, and is named by numbers."""

    revision = 2

    def split_by(self, goal: Option) -> "ModernMode":
        self.splits = (goal,)
        self.options = (goal,) + self.options
        return self

    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.rules import Modern

        return Modern(seed, self.with_goal(options))

    def with_goal(self, options: dict[str, int], key: str = "goal_lines") -> dict[str, int]:
        for goal in self.splits:
            name = goal.name(options[goal.key])
            options[key] = 0 if name == "ENDLESS" else int(name)
        return options

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.rules import Modern
        from core.games.falling.modern.view import ModernView

        assert isinstance(rules, Modern)
        return ModernView(rules, canvas, sound, settings)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.modern.player import ModernPlayer

        return ModernPlayer(controls, settings, rules, self.handling)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.modern.bot import ModernPilot
        from core.games.falling.modern.rules import Modern

        assert isinstance(rules, Modern)
        return ModernPilot(rules)


class DigMode(ModernMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.dig import Dig

        return Dig(seed, self.with_goal(options))


class SurvivalMode(ModernMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.survival import Survival

        return Survival(seed, self.with_goal(options, "rise"))


class MasterMode(ModernMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.master import Master

        return Master(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.master import Master
        from core.games.falling.modern.master_view import MasterView

        assert isinstance(rules, Master)
        return MasterView(rules, canvas, sound, settings)


def _grade_text(result: int) -> str:
    from core.games.falling.modern.grades import result_text

    return result_text(result)


class _Grades(Ranking):
    def gap(self, result: int, other: int) -> str:
        from core.games.falling.modern.grades import gap_text

        return gap_text(result, other)


class ZenMode(ModernMode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        from core.games.falling.modern.zen import Zen

        return Zen(seed, self.with_goal(options, "goal_pieces"))

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.modern.zen import Zen
        from core.games.falling.modern.zen_view import ZenView

        assert isinstance(rules, Zen)
        return ZenView(rules, canvas, sound, settings)


def _settings() -> tuple[Option, ...]:
    from core.games.falling.choices import button_options

    return button_options()


MODERN = Game(
    "modern",
    "MODERN",
    "HOLD AND SPIN",
    (
        ModernMode(
            "marathon", "MARATHON", (_LEVEL,) + _PREVIEWS, aim="SCORE AS IT SPEEDS UP"
        ).split_by(Option("endless", "LINES", "150,ENDLESS", help="LINES TO CLEAR")),
        ModernMode(
            "sprint",
            "SPRINT",
            _PREVIEWS,
            _TIMED,
            ranking=TIME,
            title_demo=1,
            aim="CLEAR LINES AGAINST TIME",
        ).split_by(Option("distance", "LINES", "20,40,100", 1, help="LINES TO CLEAR")),
        ModernMode(
            "ultra",
            "ULTRA",
            _PREVIEWS,
            {"goal_frames": 2 * 60 * 60, "fixed_level": 1},
            aim="SCORE IN TWO MINUTES",
        ),
        versus_game.VersusMode(
            "versus",
            "VERSUS",
            (STRENGTH,) + _PREVIEWS,
            _STEADY,
            demo={"strength": "SHARP"},
            endless=True,
            title_demo=2,
            aim="BURY YOUR RIVAL IN GARBAGE",
        ),
        DigMode(
            "dig", "DIG", _PREVIEWS, _TIMED, ranking=TIME, aim="CLEAR GARBAGE AGAINST TIME"
        ).split_by(Option("depth", "LINES", "10,20,100", help="ROWS OF GARBAGE TO CLEAR")),
        SurvivalMode(
            "survival",
            "SURVIVAL",
            _PREVIEWS,
            _TIMED,
            ranking=Ranking("TIME", False, clock_text),
            endless=True,
            aim="OUTLAST THE RISING GARBAGE",
        ).split_by(Option("rise", "RISE EVERY", "3,2,1", help="SECONDS FOR EACH NEW ROW")),
        MasterMode(
            "master",
            "MASTER",
            _PREVIEWS,
            _TIMED,
            ranking=_Grades("GRADE", False, _grade_text),
            aim="PIECES FALL AT ONCE",
        ),
        ZenMode("zen", "ZEN", _PREVIEWS, _STEADY, aim="PRACTISE, WITH NO CLOCK").split_by(
            Option("length", "PIECES", "100,250,ENDLESS", 1, help="PIECES UNTIL THE RESULTS")
        ),
    ),
    place=20,
    settings=_settings,
)

for _mode in MODERN.modes:
    _mode.handling = _HANDLING
    _mode.has_ready = _mode.name not in ("marathon", "zen")
