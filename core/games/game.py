"""What a game declares about itself, in the module `game` of its folder.

The menus load every declaration. To save memory, a declaration imports its rules, bot and view
only inside the methods that need them.
"""

from core.controls import Controls
from core.draw.numbers import clock_text
from core.options import Option
from core.play.rules import Rules
from core.play.seats import Person, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.options import Choices
    from core.sound import Sound

    Lesson = Sequence[tuple[str, Callable[[Canvas], Iterator[None]]]]  # a heading and a painter

REVISION = "revision"  # its key among a game's options
LINKED = "-link"  # after a mode's name, for its form for the cable
PLAYED = "played"  # in the settings, under a game's prefix: how many were finished, up to LEARNT
LEARNT = 3
LAST_TABLE = "last"  # in the settings: the table of best results of the last game played


class Ranking:
    """How a table of best results is ordered and worded."""

    def __init__(
        self, label: str, lower_wins: bool, text: "Callable[[int], str]" = str, unit: str = ""
    ) -> None:
        self.label = label
        self.lower_wins = lower_wins
        self.text = text
        self.unit = unit  # follows a result that is shown with no label

    def gap(self, result: int, other: int) -> str:
        """How far apart two results are, in words."""
        return self.text(abs(result - other))


SCORE = Ranking("SCORE", False)
TIME = Ranking("TIME", True, clock_text)


class Mode:
    """One way to play a game. A subclass supplies rules() and view(), and any seats that it needs.

    - `options` are offered to the player on the set-up screen.
    - `fixed` values reach the rules with those, and the player cannot change them.
    - `demo` holds the choices for the bot's own games. It may also set `unlisted` options.
    - `splits` are the options for which each choice has its own best results.
    - `handling` options have a page of their own, which Pause opens too. After a change there,
      person() is asked for a new seat, which reads them from the settings under `prefix`.
    """

    revision = 1  # of the rules: raise it for any change that would alter a replay
    unlisted: tuple[Option, ...] = ()
    splits: tuple[Option, ...] = ()
    handling: tuple[Option, ...] = ()
    has_ready = False  # play begins after a short Ready
    can_link = False  # see linked()
    prefix = ""  # its Game's

    def __init__(
        self,
        name: str,
        title: str,
        options: tuple[Option, ...] = (),
        fixed: "dict[str, int] | None" = None,
        demo: "Choices | None" = None,
        ranking: Ranking = SCORE,
        endless: bool = False,  # a good player may never finish
        title_demo: int = 0,  # its place among the demos that the title plays, from 1
        aim: str = "",  # a line of help, where its game has several modes
    ) -> None:
        self.name = name  # never changes, since saves and replays hold it
        self.title = title
        self.options = options
        self.fixed = fixed or {}
        self.demo = demo or {}
        self.ranking = ranking
        self.endless = endless
        self.title_demo = title_demo
        self.aim = aim

    def rules(self, seed: int, options: dict[str, int]) -> Rules:
        raise NotImplementedError

    def view(self, rules: Rules, canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        raise NotImplementedError

    def person(self, rules: Rules, controls: Controls, settings: "Choices") -> Seat:
        """The first seat, for a person."""
        return Person(controls)

    def bot(self, rules: Rules) -> Seat:
        """The first seat, for a demo."""
        return Seat()

    def opponents(self, rules: Rules, seed: int) -> list[Seat]:
        """The other seats. The rules may have been restored in the middle of a game."""
        return []

    def linked(self) -> "Mode":
        """If it `can_link`: a LinkedMode, for playing it on a cable."""
        raise NotImplementedError

    def completed(self, choices: "Choices", prefix: str = "") -> "Choices":
        """Every option by name, and the revision: all that a stored game or a replay needs."""
        given = tuple([option for option in self.unlisted if option.key in choices])
        options = self.options + self.handling + given
        complete = {option.key: option.name(option.read(choices, prefix)) for option in options}
        complete[REVISION] = choices.get(REVISION, self.revision)
        return complete

    def start(self, seed: int, choices: "Choices") -> Rules:
        known = self.options + self.handling + self.unlisted
        options = {option.key: option.read(choices) for option in known}
        options[REVISION] = int(choices.get(REVISION, self.revision))
        options.update(self.fixed)
        return self.rules(seed, options)

    def table(self, choices: "Choices") -> str:
        """The name of the table of best results that such a game goes in."""
        name = self.name
        for option in self.splits:
            value = option.read(choices)
            if option in self.options and value != option.default:
                name += "-" + (option.key if option.count == 2 else str(option.name(value)).lower())
        return name


class Game:
    """Modes that share a line of the main menu, and the choices remembered for it."""

    def __init__(
        self,
        key: str,
        title: str,
        note: str,
        modes: tuple[Mode, ...],
        place: int = 100,  # in the main menu
        lesson: "Callable[[], Lesson] | None" = None,
        settings: "Callable[[], tuple[Option, ...]] | None" = None,  # its page under Settings
    ) -> None:
        self.prefix = key + "."  # of its choices in the settings
        self.title = title
        self.note = note
        self.modes = modes
        self.place = place
        self.lesson = lesson
        self.settings = settings
        for mode in modes:
            mode.prefix = self.prefix
