"""The way in on MicroPython. It makes imports quick before it imports anything else."""

import os
import sys
from errno import ENOENT

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from firmware.device.profile import Profile

_MOUNT_POINT = "/quick"
_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # as os.stat() has it


def main(profile: "Profile", seed: "int | None" = None) -> None:
    with QuickImports():
        from firmware.device import startup
        from firmware.device.micropython_hardware import MicroPythonPort

        startup.run(MicroPythonPort(profile), seed)


def _packages() -> "list[Any]":
    """Each remembers where it was found, and looks there for its modules."""
    return [module for module in sys.modules.values() if hasattr(module, "__path__")]


class QuickImports:
    """The board's files, mounted again for `import`, which is mostly spent looking for them.

    It asks for a folder `name`, then name.py, then name.mpy, and then opens that. Each takes
    littlefs milliseconds. This opens name.mpy at the first question, and so can answer the rest.
    To try a module as source, delete its .mpy.
    """

    def __init__(self) -> None:
        self._file: BinaryIO | None = None

    def __enter__(self) -> None:
        vfs.mount(self, _MOUNT_POINT)
        self._search_path, sys.path = sys.path, [_MOUNT_POINT]
        for package in _packages():
            package.__path__ = _MOUNT_POINT + "/" + package.__path__

    def __exit__(self, *_: object) -> None:
        sys.path = self._search_path
        vfs.umount(_MOUNT_POINT)
        for package in _packages():
            package.__path__ = package.__path__.replace(_MOUNT_POINT, "")

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "Any":
        if not (path.startswith("/core") or path.startswith("/firmware")):
            raise OSError(ENOENT)  # `import time` looks for a file before it takes the built-in
        if "." not in path:
            try:
                self._file = open(path + ".mpy", "rb")  # noqa: SIM115
            except OSError:
                self._file = None
        if not self._file:
            return os.stat(path)
        if not path.endswith(".mpy"):
            raise OSError(ENOENT)
        return _A_FILE

    def open(self, path: str, mode: str) -> "BinaryIO":
        file, self._file = self._file, None
        return file or open(path, "rb")
