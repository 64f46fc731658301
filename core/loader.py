"""Keeps only one game's code in memory at a time, or only the menus'."""

import sys

import core.games.game  # noqa: F401 - so that it stays, since a Mode outlives the menus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from core.games.game import Mode

    class Memory(Protocol):
        """What a host with little of it supplies."""

        def unload(self, names: list[str]) -> None:
            """Lets go of these modules, and collects them."""

        def is_short(self) -> bool:
            """Whether too little is free for a game to be paused, stored and finished."""


class RestartWanted(Exception):  # noqa: N818 - it is a request, and no error
    """Everything is stored. The host is to start the program again, on an empty heap."""


class Loader:
    """Whatever was imported before it was made stays for good. With no `memory`, all does.

    A board never frees the names in the code that it has loaded, so each game leaves some behind.
    """

    def __init__(self, memory: "Memory | None") -> None:
        self._memory = memory
        self._resident = self._kept = list(sys.modules)
        self._mode: Mode | None = None
        self._loads = 0

    def make_room_for(self, mode: "Mode | None") -> None:
        """None is the menus. Nothing of what is unloaded may be used again."""
        if mode is not self._mode:
            self._kept = self._resident + ([type(mode).__module__] if mode else [])
            self._loads += mode is not None
        self._mode = None
        names = [name for name in sys.modules if name.startswith("core.")]
        names = [name for name in names if name not in self._kept]
        if names and self._memory:
            self._memory.unload(names)
        self._kept = self._resident

    def keep_for(self, mode: "Mode") -> None:
        """What is loaded now will serve again, if the next game is of the same mode."""
        self._mode = mode
        self._kept = list(sys.modules)

    def forgive_leftovers(self) -> None:
        """Other players would lose their game to a restart now."""
        self._loads = 1

    def has_leftovers(self) -> bool:
        """Whether an earlier game has left its names, so that a restart would free memory."""
        return self._loads > 1

    def needs_restart(self) -> bool:
        return self.has_leftovers() and self._memory is not None and self._memory.is_short()
