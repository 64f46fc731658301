"""Copies on the CIRCUITPY drive, written without touching its FAT or any directory.

To change a 512-byte block of the drive, CircuitPython erases the 4 KB flash sector around it, and a
power cut then loses whatever else that sector holds. So the installer supplies one file at its full
size, and copies go into places in it that lie a sector from each other and from its ends. The file
is never flushed or closed, because that would rewrite its directory entry.
"""

from errno import EIO, ENOSPC

from core.storage.store import REPLAY
from firmware.device.store_header import HEADER_SIZE, size_in
from firmware.device.twin_store import TwinStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

PATH = "saves/spare.bin"
SPARE = "spare"  # the slot for a second copy of the log
_SLOTS = (SPARE, REPLAY)

_BLOCK = 512
_SECTOR = 4096
LARGEST = 8704
_STRIDE = 13312  # a block for the header, the largest data, and a sector's gap
FILE_SIZE = 57344  # a sector's gap, and two places for each slot


class DriveStore(TwinStore):
    """remount(path, readonly) is CircuitPython's, which refuses while a computer has the drive."""

    def __init__(self, remount: "Callable[[str, bool], None]", path: str = "/" + PATH) -> None:
        self._remount = remount
        self._path = path
        self._file: BinaryIO | None = None

    def read(self, slot: str) -> list[bytes]:
        """Only the newest intact copy: here a damaged one is a write that was cut off."""
        try:
            serial, twin = self.last_good(slot)
            return [self.load(slot, twin)[1]] if serial else []
        except OSError:
            return []

    def load(self, slot: str, twin: int) -> tuple[bytes, bytes]:
        with open(self._path, "rb") as file:
            if file.seek(0, 2) < FILE_SIZE:
                raise OSError(ENOSPC)  # writing would make it grow
            file.seek(_place(slot, twin))
            header = file.read(_BLOCK)[:HEADER_SIZE]
            size = size_in(header)
            return header, file.read(size if size <= LARGEST else 0)

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        if len(data) > LARGEST:
            raise OSError(ENOSPC)
        try:
            self._remount("/", False)
        except RuntimeError:
            raise OSError(EIO)
        try:
            self._write_blocks(_place(slot, twin), header, data)
            # Reading empties CircuitPython's write cache into the flash.
            if self.load(slot, twin) != (header, data):
                raise OSError(EIO)
        finally:
            self._remount("/", True)  # a computer that is plugged in later may have the drive

    def _write_blocks(self, place: int, header: bytes, data: bytes) -> None:
        """Only whole blocks go straight to the drive; part of one would wait in a buffer."""
        if self._file is None:
            self._file = open(self._path, "r+b")  # noqa: SIM115
        self._file.seek(place)
        for part in (header, data):
            for start in range(0, len(part), _BLOCK):
                block = part[start : start + _BLOCK]
                self._file.write(block + bytes(_BLOCK - len(block)))


def _place(slot: str, twin: int) -> int:
    return _SECTOR + (2 * _SLOTS.index(slot) + twin) * _STRIDE
