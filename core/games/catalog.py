"""The list of games. To add one, import its declaration here."""

from core.games.falling.bombs.game import BOMBS
from core.games.falling.classic.game import CLASSIC
from core.games.falling.modern.game import MODERN
from core.games.falling.motley.game import MOTLEY
from core.games.game import LINKED, Game, Mode
from core.games.pit.game import PIT
from core.games.table.race.game import RACE
from core.games.table.sackson.game import SACKSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.games.linked_game import LinkedMode

GAMES = sorted(
    [value for value in list(globals().values()) if isinstance(value, Game)],
    key=lambda game: (game.place, game.title),
)
MODES = [mode for game in GAMES for mode in game.modes]


def find(name: str) -> Mode:
    for mode in MODES:
        if mode.name == name:
            return mode
    if linked := find_linked(name):
        return linked
    raise KeyError(name)


def find_linked(name: str) -> "LinkedMode | None":
    """A mode's form for the cable, by the name of either, if it has one."""
    for mode in MODES:
        if mode.can_link and name in (mode.name, mode.name + LINKED):
            return mode.linked()  # type: ignore[return-value]
    return None


def title_demo(number: int) -> Mode:
    """The title shows its demos in order, over and over."""
    modes = sorted([mode for mode in MODES if mode.title_demo], key=lambda mode: mode.title_demo)
    return modes[number % len(modes)]
