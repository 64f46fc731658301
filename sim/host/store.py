"""The simulator's saves, in the user's data folder."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from firmware.device.file_store import FileStore

LOCK_SECONDS = 2


class DesktopStore(FileStore):
    """The board's own files, made safe from a crash and from a second simulator."""

    largest = 64 * 1024 * 1024

    def __init__(self, folder: str | Path | None = None) -> None:
        super().__init__(str(folder or user_data_path("quadromino", appauthor=False)))

    def write(self, slot: str, data: bytes) -> None:
        os.makedirs(self.folder, exist_ok=True)
        with FileLock(Path(self.folder, "lock"), timeout=LOCK_SECONDS):
            self.written.clear()  # another simulator may have written since
            super().write(slot, data)

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        draft = Path(self.folder, "draft")
        with draft.open("wb") as file:
            file.write(header + data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path(slot, twin))
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            _sync_folder(self.folder)


def _sync_folder(folder: str) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
