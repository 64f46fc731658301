"""Collects garbage at moments of our choosing, so that the runtime never has to."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NOISE = 2048  # the runtime frees this much by itself, as when a buffer shrinks
_FEW_MODULES = 3
_AMPLE = 24576  # more than storing a game and its replay takes
_LARGEST_LOAD = 57344  # with a large block left over
_LEAST_GARBAGE = 8192  # that is worth a collection
_NEVER = -1


def unload(prefixes: tuple[str, ...], finished: bool = False) -> None:
    """Lets go of the modules whose names start with any of these."""
    for name in list(sys.modules):
        if [prefix for prefix in prefixes if name.startswith(prefix)]:
            _unload_module(name, finished)


def _unload_module(name: str, finished: bool) -> None:
    """One that is finished with is emptied too.

    The collector takes any stale word on the stack for a pointer, and one that leads to a module
    would otherwise keep all that it imports.
    """
    module = sys.modules.pop(name)
    if finished:
        module.__dict__.clear()
    package, _, attribute = name.rpartition(".")
    if hasattr(sys.modules.get(package), attribute):
        delattr(sys.modules[package], attribute)


def _collect_after(size: int) -> None:
    """Has MicroPython collect each time that so many bytes have been allocated."""
    if hasattr(gc, "threshold"):
        gc.threshold(size)


class Heap:
    def __init__(self, free: "Callable[[], int]", is_small: bool = False) -> None:
        self.is_small = is_small
        self.may_restart = False  # until a host that can do so says otherwise
        self.collections = 0
        self.surprises = 0  # collections that the runtime was seen to make for want of memory
        self.is_cluttered = False
        self._free = free
        self._free_when_clean = 0  # 0 from a collection until the next look
        self._free_last = self._left_by_any_load = 0
        self._modules = self._modules_when_clean = len(sys.modules)

    def look(self) -> None:
        """Sees whether garbage has left too little room. This walks the heap, so is slow."""
        free = self._free()
        if not self._free_when_clean:
            self._free_when_clean = free
        elif free > self._free_last + _NOISE:
            self.surprises += 1
            self._free_when_clean = free
        self._free_last = free
        self.is_cluttered = free < min(self._free_when_clean * 2 // 3, _AMPLE)

    def note_imports(self) -> None:
        """Loading leaves as much garbage as code. Left there, it would scatter what loads next.

        A few small modules can wait, and so can a run of them that has not ended.
        """
        _collect_after(_NEVER)  # left on, it would count each call's borrowed frame, in play
        modules = len(sys.modules)
        if modules == self._modules and modules - self._modules_when_clean > _FEW_MODULES:
            self.is_cluttered = True
        self._modules = modules

    def collect(self) -> None:
        gc.collect()
        _collect_after(_NEVER)
        self.collections += 1
        self._modules_when_clean = len(sys.modules)
        self.is_cluttered = False
        self._free_when_clean = 0

    def unload(self, names: list[str]) -> None:
        """Unloads these modules for the App, before it loads others."""
        for name in names:
            _unload_module(name, True)
        if len(names) == 1 and self._left_by_any_load > _AMPLE:  # the launcher, in mid-load
            return
        self.collect()
        # Garbage that filled the heap would leave the code scattered, and no large block free.
        self._left_by_any_load = self._free() - _LARGEST_LOAD
        _collect_after(max(self._left_by_any_load, _LEAST_GARBAGE))

    def has_free(self, size: int) -> bool:
        if self._left_by_any_load >= size:  # this spares a roomy board the walk of its heap
            return True
        if self._free() < size:
            self.collect()
        return self._free() >= size
