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

        def has_free(self, size: int) -> bool:
            """Whether so many bytes are free, or would be after a collection."""


_ROOM_TO_PLAY = 10240  # for a game to be stored and finished
_ROOM_TO_PAUSE = 24576  # for all the pages of the pause menu as well


class RestartWanted(Exception):  # noqa: N818 - it is a request, and no error
    """Everything is stored. The host is to start the program again, on an empty heap."""


class Loader:
    """Whatever was imported before it was made stays for good. With no `memory`, all does.

    A board never frees the names in the code that it has loaded, so the menus and each game leave
    some behind.
    """

    def __init__(self, memory: "Memory | None") -> None:
        self._memory = memory
        self._resident = self._kept = list(sys.modules)
        self._mode: Mode | None = None
        self.mode: Mode | None = None  # that room was last made for
        self.is_refusing = False  # what was just loaded is to wait for a restart
        self.in_use = ""  # the module that is doing the loading
        self._loads = 1  # of games, and of the menus at power-on

    def make_room_for(self, mode: "Mode | None") -> None:
        """None is the menus. Nothing of what is unloaded may be used again."""
        if mode is not self._mode:
            self._kept = self._resident + ([type(mode).__module__] if mode else [])
            self._loads += mode is not None
        self._mode = None
        self.mode = mode
        self.unload_all_but(self._kept)
        self._kept = self._resident

    def note_restart(self) -> None:
        """Another would free nothing for the first game that is loaded."""
        self._loads = 0

    def note_leftovers(self) -> None:
        """The menus of a game in play are leaving their names too."""
        self._loads += 1

    def loaded(self) -> list[str]:
        return list(sys.modules)

    def unload_all_but(self, kept: list[str]) -> None:
        self.unload([name for name in sys.modules if name not in kept and name != self.in_use])

    def unload(self, names: list[str]) -> None:
        names = [name for name in names if name.startswith("core.") and name in sys.modules]
        if names and self._memory:
            self._memory.unload(names)

    def keep_for(self, mode: "Mode") -> None:
        """What is loaded now will serve again, if the next game is of the same mode."""
        self._mode = mode
        self._kept = list(sys.modules)

    def collect(self) -> None:
        if self._memory:
            self._memory.unload([])

    def finish_loading(self) -> None:
        if self.in_use and self.is_tight():
            self.unload([self.in_use])
        self.in_use = ""

    def has_leftovers(self) -> bool:
        """Whether the menus or a game have left names, so that a restart would free memory."""
        return self._loads > 1

    def needs_restart(self) -> bool:
        return self.has_leftovers() and (self.is_refusing or not self._has_free(_ROOM_TO_PLAY))

    def is_tight(self) -> bool:
        """Whether a game must make room for its pause menu."""
        return not self._has_free(_ROOM_TO_PAUSE)

    def _has_free(self, size: int) -> bool:
        return self._memory is None or self._memory.has_free(size)
