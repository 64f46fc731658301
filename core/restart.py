"""Takes the player back to where they were going before App.start_afresh().

The program comes back to a game without loading the menus, whose names would pile up again.
"""

from core.games.game import LINKED, Game, Mode
from core.loader import Loader
from core.screens.shell import HOSTING, JOINING, LAST_GAME, PAUSED_GAME, REOPEN, STORED_GAME, Shell


def come_back(shell: Shell, loader: Loader) -> None:
    """The note is struck out first, so that a game that cannot load is tried only once."""
    save, routes = shell.save, shell.routes
    destination, folder, name = (str(save.settings.pop(REOPEN)).split(",") + ["", ""])[:3]
    save.keep_settings()
    save.flush()
    mode = None
    if folder:
        loader.note_restart()
        mode = _declared_in(folder, name)
    is_stored = destination in (STORED_GAME, PAUSED_GAME)
    if is_stored and not save.has_game():
        shell.load_silently(routes.show_main_menu)
    elif mode and destination == STORED_GAME:
        shell.load_silently(routes.continue_game, mode)
    elif mode and destination == PAUSED_GAME:
        shell.load_silently(_continue_paused, shell, mode)
    elif mode and destination == LAST_GAME:
        shell.load_silently(routes.watch_last_game, mode)
    elif mode and destination in (HOSTING, JOINING):
        shell.load_silently(routes.go_to_table, mode, destination)
    else:
        shell.load_silently(routes.show_main_menu, STORED_GAME if is_stored else destination)


def _continue_paused(shell: Shell, mode: Mode) -> None:
    """It uses no global: loading the game unloads this module."""
    shell.routes.continue_game(mode)
    shell.screen.interrupt()


def _declared_in(folder: str, name: str) -> "Mode | None":
    try:
        declaration = __import__(folder + ".game", None, None, ("game",))
        game: Game = getattr(declaration, folder.rpartition(".")[2].upper())
        mode = [mode for mode in game.modes if name in (mode.name, mode.name + LINKED)][0]
        return mode if mode.name == name else mode.linked()
    except (AttributeError, ImportError, IndexError, ValueError):
        return None  # the menus will find it
