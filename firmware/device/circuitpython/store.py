"""CircuitPython's saves: a log in microcontroller.nvm, with a long replay on the drive."""

from errno import ENOSPC

from core.storage.store import REPLAY, Store
from firmware.device.circuitpython.drive import DriveStore
from firmware.device.circuitpython.log import LogStore

_SHORT_REPLAY = 1024  # is not worth an erase of the drive
LARGEST_LOGGED_REPLAY = 2560  # leaves room for the largest profile and game

# What the log holds in place of a replay.
_ON_THE_DRIVE = b"on the drive"
_NOT_KEPT = b"not kept"


class CircuitPythonStore(Store):
    def __init__(self, sector: bytearray, drive: Store) -> None:
        self._drive = drive
        self._log = LogStore(sector, drive)

    def read(self, slot: str) -> list[bytes]:
        copies = self._log.read(slot)
        if slot == REPLAY and copies == [_ON_THE_DRIVE]:
            return self._drive.read(REPLAY)
        return [] if slot == REPLAY and copies == [_NOT_KEPT] else copies

    def write(self, slot: str, data: bytes) -> None:
        if slot != REPLAY or len(data) <= _SHORT_REPLAY:
            self._log.write(slot, data)
        elif self._put_on_drive(data):
            self._note(_ON_THE_DRIVE)
        elif len(data) <= LARGEST_LOGGED_REPLAY:
            self._log.write(REPLAY, data)
        else:
            self._note(_NOT_KEPT)  # or an earlier game would pass for the last one
            raise OSError(ENOSPC)

    def _put_on_drive(self, replay: bytes) -> bool:
        try:
            self._drive.write(REPLAY, replay)
        except (OSError, MemoryError):
            return False
        return True

    def _note(self, whereabouts: bytes) -> None:
        if self._log.read(REPLAY) != [whereabouts]:
            self._log.write(REPLAY, whereabouts)


def open_store() -> Store:
    import microcontroller
    import storage

    return CircuitPythonStore(microcontroller.nvm, DriveStore(storage.remount))
