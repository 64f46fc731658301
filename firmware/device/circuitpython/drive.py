"""Copies on the CIRCUITPY drive, written without touching its FAT or any directory.

To change a 512-byte block of the drive, CircuitPython erases the 4 KB flash sector around it, and a
power cut then loses whatever else that sector holds. So the installer supplies one file at its full
size, and copies go into places in it that lie a sector from each other and from its ends. That
holds only if the file is in one piece, which fat.py checks.

Once written, the file is never flushed or closed, because that would rewrite its directory entry.
CircuitPython closes it when the program ends, so the port then resets the chip instead.
"""

from errno import EIO, ENOSPC

from core.storage.store import REPLAY
from firmware.device.store_header import HEADER_SIZE, serial_if_intact, serial_in, size_in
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
    """remount(path, readonly) is CircuitPython's."""

    def __init__(
        self,
        remount: "Callable[[str, bool], None]",
        path: str = "/" + PATH,
        may_write: "Callable[[], bool]" = lambda: True,
    ) -> None:
        self.written_file: BinaryIO | None = None
        self._remount = remount
        self._path = path
        self.may_write = may_write

    def read(self, slot: str) -> list[bytes]:
        """Only the newest intact copy: here a damaged one is a write that was cut off."""
        try:
            serial, twin = self.last_good(slot)
            with open(self._path, "rb") as file:
                return [file.read(size_in(_header(file, slot, twin)))] if serial else []
        except OSError:
            return []

    def write(self, slot: str, data: bytes) -> None:
        if not self.may_write() or len(data) > LARGEST:
            raise OSError(ENOSPC)
        super().write(slot, data)

    def replay_room(self) -> int:
        return LARGEST if self.may_write() else 0

    def intact_serial(self, slot: str, twin: int) -> int:
        with open(self._path, "rb") as file:
            header = _header(file, slot, twin)
            return serial_if_intact(header, file) if size_in(header) <= LARGEST else 0

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        try:
            self._remount("/", False)
        except RuntimeError:
            raise OSError(EIO)
        try:
            self._write_blocks(_place(slot, twin), header, data)
            # Reading empties CircuitPython's write cache into the flash.
            if self.intact_serial(slot, twin) != serial_in(header):
                raise OSError(EIO)
        finally:
            self._remount("/", True)

    def _write_blocks(self, place: int, header: bytes, data: bytes) -> None:
        """Only whole blocks go straight to the drive; part of one would wait in a buffer."""
        if self.written_file is None:
            self.written_file = open(self._path, "r+b")  # noqa: SIM115
        self.written_file.seek(place)
        block = bytearray(_BLOCK)
        for part in (header, data):
            for start in range(0, len(part), _BLOCK):
                piece = memoryview(part)[start : start + _BLOCK]
                block[: len(piece)] = piece
                self.written_file.write(block)


def _header(file: "BinaryIO", slot: str, twin: int) -> bytes:
    """Leaves the file at that copy's data."""
    if file.seek(0, 2) < FILE_SIZE:
        raise OSError(ENOSPC)  # writing would make it grow
    file.seek(_place(slot, twin))
    return file.read(_BLOCK)[:HEADER_SIZE]


def _place(slot: str, twin: int) -> int:
    return _SECTOR + (2 * _SLOTS.index(slot) + twin) * _STRIDE
