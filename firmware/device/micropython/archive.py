"""Lets `import` take a package's modules from one file. On the board this is archive.mpy.

Finding a file costs littlefs several milliseconds and a kilobyte of garbage, and a mode is some
twenty modules. So core.mpy is a few lines that call mount(), with all of core's modules after them.
"""

import io
from binascii import crc32
from errno import ENOENT

_A_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # as os.stat() has them
_A_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_GET_BUFFER_SIZE = 11

# An index gives each file's offset by the checksum of its path, which is far smaller than the path.
KEY_MASK = 0x3FFFFFFF
FOLDER = -1


def mount(package: str, start: str, index: dict[int, int]) -> str:
    """Gives the package's __path__. `start` is the size of the head, in digits."""
    import vfs  # here, since the build imports this module on the desktop

    path = "/." + package[0]  # short, since the board keeps the path of every module for good
    vfs.mount(Archive("/" + package + ".mpy", int(start), index), path)
    return path


class _Reader(io.IOBase):
    """One serves for every module, since each is read whole before it runs. It never closes."""

    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")  # noqa: SIM115
        self.readinto = self.file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == _GET_BUFFER_SIZE else 0


class Archive:
    def __init__(self, path: str, start: int, index: dict[int, int]) -> None:
        self._reader = _Reader(path)
        self._start = start
        self._index = index

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def ilistdir(self, path: str) -> object:
        return iter(())

    def stat(self, path: str) -> tuple[int, ...]:
        offset = self._index.get(crc32(path.encode()) & KEY_MASK)
        if offset is None:
            raise OSError(ENOENT)
        return _A_FOLDER if offset == FOLDER else _A_FILE

    def open(self, path: str, mode: str) -> _Reader:
        self._reader.file.seek(self._start + self._index[crc32(path.encode()) & KEY_MASK])
        return self._reader
