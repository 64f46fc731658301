"""Finds where the player was going before App.start_afresh().

The program comes back to a game without loading the menus, whose names would pile up again.
"""

from core.games.game import LINKED, Game, Mode
from core.screens.shell import REOPEN
from core.storage.save import Save


def take_place(save: Save) -> "tuple[str, Mode | None]":
    """The note is struck out first, so that a game that cannot load is tried only once."""
    destination, folder, name = (str(save.settings.pop(REOPEN)).split(",") + ["", ""])[:3]
    save.keep_settings()
    save.flush()
    try:
        declaration = __import__(folder + ".game", None, None, ("game",))
        game: Game = getattr(declaration, folder.rpartition(".")[2].upper())
        mode = [mode for mode in game.modes if name in (mode.name, mode.name + LINKED)][0]
        return destination, mode if mode.name == name else mode.linked()
    except (AttributeError, ImportError, IndexError, ValueError):
        return destination, None  # the menus will find it
