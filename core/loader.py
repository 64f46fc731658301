"""Keeps only one game's code in memory at a time, or only the menus'."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from core.games.game import Mode

    class Memory(Protocol):
        """What a host with little of it supplies."""

        is_small: bool  # it has room for the names of one game or of the menus, but not of both
        may_restart: bool  # or else a load is tried whatever is free

        def unload(self, names: list[str]) -> None:
            """Lets go of these modules, and collects them."""

        def has_free(self, size: int) -> bool:
            """Whether so many bytes are free, or would be after a collection."""


# Bytes. The first two allow for the table of names to grow.
ROOM_TO_LOAD = 43008  # the menus, any game's rules, or its bots and view
ROOM_FOR_MENUS = 24576  # all the pages of the pause menu, or the results
ROOM_TO_PLAY = 14336  # for a view to be painted, and the game stored beside it
_NAMES_BLOCK = 10240


class NoRoomError(Exception):
    """Too little is free to go on loading, and a restart would free more."""


class RestartWanted(Exception):  # noqa: N818 - it is a request, and no error
    """Everything is stored. The host is to start the program again, on an empty heap."""


class Loader:
    """Whatever was imported before it was made stays for good. With no `memory`, all does.

    A board never frees the names in the code that it has loaded, so the menus and each game leave
    some behind, which only a restart clears.
    """

    def __init__(self, memory: "Memory | None") -> None:
        self.mode: Mode | None = None  # whose code is loaded; None for the menus
        self.destination = ""  # where a restart is to come back to: see Shell
        self.unstarted: list[object] = []  # a new game that is loading, as a stored game
        self.is_small = memory is not None and memory.is_small
        self._memory = memory
        self._resident = list(sys.modules)
        self._game: list[str] = []  # the mode's modules
        self._rules: list[str] | None = None  # those of them that were loaded before its view
        self._switches = 0
        self._has_unloaded = False
        self._reserve: bytearray | None = None

    def note_restart(self) -> None:
        """Another would free nothing for the first game that is loaded."""
        self._switches = -1

    def come_back_to(self, destination: str) -> None:
        self.destination = destination
        self.unstarted = []

    def switch_to(self, mode: "Mode | None", *in_use: str) -> None:
        """Unloads all but that mode's code and the modules in use. None of it may be used again."""
        self._reserve = None
        if mode is not self.mode:
            self.mode = mode
            self._switches += 1
            self._game = [type(mode).__module__] if mode else []
            self._rules = None
        self._unload_all_but(self._game + list(in_use))

    def keep(self, but: str = "") -> None:
        """Counts what is loaded as the mode's code. The first call is to come before its view."""
        self._game = [name for name in self.loaded() if name != but]
        if self._rules is None:
            self._rules = self._game

    def has_rules(self) -> bool:
        return self._rules is not None

    def has_view(self) -> bool:
        return self._game is not self._rules

    def keep_only_rules(self) -> None:
        self._game = self._rules or []
        self.keep_only(self._game)

    def keep_only(self, modules: list[str]) -> None:
        self._has_unloaded = True
        self._unload_all_but(modules)

    def collect(self) -> None:
        """Before a large load that has nothing to unload."""
        if self._memory:
            self._memory.unload([])

    def require(self, size: int) -> None:
        may_restart = self._memory is not None and self._memory.may_restart and self.has_switched()
        if may_restart and (self.is_small or not self.has_free(size)):
            raise NoRoomError

    def has_switched(self) -> bool:
        """Whether the menus or another game were loaded before what is now."""
        return self._switches > 0

    def has_leftovers(self) -> bool:
        """Whether a restart would free any memory."""
        return self.has_switched() or self._has_unloaded

    def reserve(self) -> None:
        """Keeps a block whole through a game, in case its menus make the table of names grow."""
        if self._memory and self.has_switched() and not self.is_tight():
            try:
                self._reserve = bytearray(_NAMES_BLOCK)
            except MemoryError:
                pass  # a restart is then the way to get one

    def is_tight(self) -> bool:
        """Before loading on top of a game: frees the reserve, and says if the view must go too."""
        self._reserve = None
        return not self.has_free(ROOM_FOR_MENUS)

    def has_free(self, size: int) -> bool:
        return self._memory is None or self._memory.has_free(size)

    def loaded(self) -> list[str]:
        """The modules that can be unloaded."""
        return [name for name in sys.modules if name[:5] == "core." and name not in self._resident]

    def _unload_all_but(self, kept: list[str]) -> None:
        names = [name for name in self.loaded() if name not in kept]
        if names and self._memory:
            self._memory.unload(names)
