"""Keeps only one game's code in memory at a time, or only the menus'."""

import sys

import core.games.game  # noqa: F401 - so that it stays, since a Mode outlives the menus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.games.game import Mode

    Unload = Callable[[list[str]], None]  # lets go of these modules, and collects them


class Loader:
    """Whatever was imported before it was made stays for good. With no `unload`, all does."""

    def __init__(self, unload: "Unload | None") -> None:
        self._unload = unload
        self._resident = self._kept = list(sys.modules)
        self._mode: Mode | None = None

    def make_room_for(self, mode: "Mode | None") -> None:
        """None is the menus. Nothing of what is unloaded may be used again."""
        if mode is not self._mode:
            self._kept = self._resident + ([type(mode).__module__] if mode else [])
        self._mode = None
        names = [name for name in sys.modules if name.startswith("core.")]
        names = [name for name in names if name not in self._kept]
        if names and self._unload:
            self._unload(names)
        self._kept = self._resident

    def keep_for(self, mode: "Mode") -> None:
        """What is loaded now will serve again, if the next game is of the same mode."""
        self._mode = mode
        self._kept = list(sys.modules)
