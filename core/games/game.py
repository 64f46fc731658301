"""What a mode is: options, and the names of a session and a view that are loaded when chosen."""

from core.options import Option
from core.play.rules import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a table of best results ranks by.
POINTS = 0
TIME = 1
SPACES = 2


class Family:
    """Modes that share a line of the main menu, and the choices remembered for it."""

    def __init__(self, title: str, note: str, falls: bool, lesson: str = "") -> None:
        self.title = title
        self.prefix = title[0].lower() + "."  # of its keys in the settings
        self.note = note
        self.falls = falls
        self.lesson = lesson

    def load(self, path: str) -> "Any":
        """Loads from the leaves up, since a board's stack holds few imports within imports."""
        __import__("core.pieces")
        __import__("core.games.falling.engine" if self.falls else "core.games.table.board")
        module, _, name = path.rpartition(".")
        return getattr(__import__(module, None, None, (name,)), name)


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
        view: str = "core.games.falling.view.falling.FallingView",
        real_time: bool = True,
    ) -> None:
        self.name = name
        self.family = family
        self.title = title
        self.options = options
        self.fixed = fixed or {}
        self.real_time = real_time
        self.ranks_by = TIME if "timed" in self.fixed else POINTS if family.falls else SPACES
        self.endless = family.falls and not (
            "goal_lines" in self.fixed or "goal_frames" in self.fixed
        )
        self._session = session
        self._view = view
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
        options = _merged(self.defaults(), options, self.fixed)
        session: Session = self.family.load(self._session)(seed, options)
        return session

    def view(self, session: Session, *canvas_sound_and_settings: "Any") -> "Any":
        return self.family.load(self._view)(session, *canvas_sound_and_settings)

    def pilot(self, session: Session) -> "Any":
        """Something to press the buttons in a demo."""
        family = self.family
        return (
            family.load("core.games.falling.bot.pilot.Pilot")(session)
            if family.falls
            else _Onlooker()
        )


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
