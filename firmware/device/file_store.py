"""Saves as files: two for each slot, written in turn.

On littlefs a file changes all at once, when it is closed. There is no temporary file and no rename,
so a small save is a single append to the folder's own block, and most saves erase nothing.
"""

import os
from errno import EEXIST, ENOENT

from firmware.device.store_header import (
    HEADER_SIZE,
    is_intact,
    serial_if_intact,
    serial_in,
    size_in,
)
from firmware.device.twin_store import TWINS, TwinStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_MOST_READ = 1 << 26  # far more than any host records


class FileStore(TwinStore):
    largest = 32768  # the longest replay that a board is sure to have the memory to write

    def __init__(self, folder: str = "saves") -> None:
        self.folder = folder
        self.written: dict[str, tuple[int, int]] = {}  # as last_good() would find, but at once

    def read(self, slot: str) -> list[bytes]:
        self.written.pop(slot, None)
        try:
            twins = [self.load(slot, twin) for twin in TWINS]
        except OSError:
            return []
        except MemoryError:  # there may be room for the newest alone
            serial, newest = super().last_good(slot)
            return [self.load(slot, newest)[1] if serial else b""]
        intact = sorted((serial_in(twin[0]), twin[1]) for twin in twins if is_intact(*twin))
        copies = [data for _, data in reversed(intact)]
        for header, data in twins:
            if header and not is_intact(header, data):
                # Its header stays on, so that it cannot pass for a good copy. It counts as the
                # newest unless it still shows that it is the older.
                is_older = intact and 0 < serial_in(header) == intact[0][0] - 1
                copies.insert(1 if is_older else 0, header + data)
        return copies

    def last_good(self, slot: str) -> tuple[int, int]:
        if slot in self.written:
            return self.written.pop(slot)  # until the next write is known to have worked
        try:
            os.mkdir(self.folder)
        except OSError as error:
            if error.errno != EEXIST:
                raise
        return super().last_good(slot)

    def replay_room(self) -> int:
        return self.largest

    def load(self, slot: str, twin: int) -> tuple[bytes, bytes]:
        """A twin's header and data. Both are empty if it was never written."""
        file = self._open(slot, twin)
        if not file:
            return b"", b""
        with file:
            length = file.seek(0, 2)  # a damaged header must not ask for more memory than this
            file.seek(0)
            header = file.read(HEADER_SIZE)
            return header, file.read(min(size_in(header), length, _MOST_READ))

    def intact_serial(self, slot: str, twin: int) -> int:
        file = self._open(slot, twin)
        if not file:
            return 0
        with file:
            return serial_if_intact(file.read(HEADER_SIZE), file)

    def _open(self, slot: str, twin: int) -> "BinaryIO | None":
        try:
            return open(self.path(slot, twin), "rb")
        except OSError as error:
            if error.errno != ENOENT:
                raise
            return None

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        with open(self.path(slot, twin), "wb") as file:
            file.write(header)
            file.write(data)
        self.written[slot] = serial_in(header), twin

    def path(self, slot: str, twin: int) -> str:
        return f"{self.folder}/{slot}.{twin}"
