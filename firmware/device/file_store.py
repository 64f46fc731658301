"""Saves as files: two for each slot, written in turn.

On littlefs a file changes all at once, when it is closed. There is no temporary file and no rename,
so a small save is a single append to the folder's own block, and most saves erase nothing.
"""

import os
from errno import EEXIST, ENOENT

from firmware.device.store_header import HEADER_SIZE, is_intact, serial_in, size_in
from firmware.device.twin_store import TWINS, TwinStore


class FileStore(TwinStore):
    largest = 16384  # a damaged header must not ask for more memory than this

    def __init__(self, folder: str = "saves") -> None:
        self.folder = folder
        self.written: dict[str, tuple[int, int]] = {}  # as last_good() would find, but at once

    def read(self, slot: str) -> list[bytes]:
        self.written.pop(slot, None)
        try:
            twins = [self.load(slot, twin) for twin in TWINS]
        except OSError:
            return []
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

    def load(self, slot: str, twin: int) -> tuple[bytes, bytes]:
        try:
            with open(self.path(slot, twin), "rb") as file:
                header = file.read(HEADER_SIZE)
                return header, file.read(min(size_in(header), self.largest))
        except OSError as error:
            if error.errno != ENOENT:
                raise
            return b"", b""

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        with open(self.path(slot, twin), "wb") as file:
            file.write(header)
            file.write(data)
        self.written[slot] = serial_in(header), twin

    def path(self, slot: str, twin: int) -> str:
        return f"{self.folder}/{slot}.{twin}"
