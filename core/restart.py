"""Takes the player back to where they were going before App.start_afresh().

The program comes back to a game without loading the menus, whose names would pile up again.
"""

from core.games.game import LINKED, Game, Mode
from core.loader import Loader
from core.screens.shell import LAST_GAME, MAIN_MENU, REOPEN, STORED_GAME, Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def way_back(shell: Shell, loader: Loader) -> "Callable[[], None]":
    """The note is struck out first, so that a game that cannot load is tried only once."""
    save, routes = shell.save, shell.routes
    destination, folder, name = (str(save.settings.pop(REOPEN)).split(",") + ["", ""])[:3]
    save.keep_settings()
    save.flush()
    mode = None
    if folder:
        loader.note_restart()
        mode = _declared_in(folder, name)
    if destination == STORED_GAME and not save.has_game():
        destination = MAIN_MENU
    if mode is None or destination == MAIN_MENU:
        return lambda: routes.show_main_menu(destination)
    if destination == STORED_GAME:
        return lambda: routes.continue_game(mode)
    if destination == LAST_GAME:
        return lambda: routes.watch_last_game(mode)
    return lambda: routes.go_to_table(mode, destination)  # type: ignore[arg-type]


def _declared_in(folder: str, name: str) -> "Mode | None":
    try:
        declaration = __import__(folder + ".game", None, None, ("game",))
        game: Game = getattr(declaration, folder.rpartition(".")[2].upper())
        mode = [mode for mode in game.modes if name in (mode.name, mode.name + LINKED)][0]
        return mode if mode.name == name else mode.linked()
    except (AttributeError, ImportError, IndexError, ValueError):
        return None  # the menus will find it
