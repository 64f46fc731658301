"""CircuitPython's saves: a log in microcontroller.nvm, and the drive whenever it can be written."""

from errno import ENOSPC

from core.storage.store import GAME, PROFILE, REPLAY, Store
from firmware.device.circuitpython.drive import DriveStore
from firmware.device.circuitpython.log import LARGEST_PATCHED, OVERHEAD, LogStore
from firmware.device.heap import unload

_LARGEST_GAME = 1340  # with its overhead in the log
_PROFILE_PATCH = 300  # a new result, or changed settings
_SHORT_REPLAY = 600  # is not worth an erase of the drive
_TAPE_PATCH = 500  # a minute of a replay

# What the log holds in place of a replay.
_ON_THE_DRIVE = b"on the drive"
_NOT_KEPT = b"not kept"


class CircuitPythonStore(Store):
    """With no drive to write to, an erase has no second copy. Those are left to make_room()."""

    def __init__(self, sector: bytearray, drive: Store) -> None:
        self._drive = drive
        self._log = LogStore(sector, drive)
        self._sector_size = len(sector)
        self.has_lost = self._log.has_lost

    def read(self, slot: str) -> list[bytes]:
        if slot == REPLAY and self._has_note(_ON_THE_DRIVE):
            return self._drive.read(REPLAY)
        return [] if slot == REPLAY and self._has_note(_NOT_KEPT) else self._log.read(slot)

    def write(self, slot: str, data: bytes) -> None:
        log = self._log
        if slot == REPLAY:
            self._write_replay(data)
            return
        is_tight = slot == PROFILE and log.free < len(data) + _LARGEST_GAME
        if not (is_tight and log.append_patch(slot, data)):
            log.write(slot, data)

    def replay_room(self) -> int:
        """In the log it must leave room for two checkpoints, or it would bring on every erase."""
        log = self._log
        taken = log.size(PROFILE) + 2 * log.size(GAME) + _TAPE_PATCH + self._needed_to_stop()
        return self._drive.replay_room() or min(max(self._sector_size - taken, 0), LARGEST_PATCHED)

    def make_room(self) -> None:
        has_drive = self._drive.replay_room()
        self._log.free_up(self._log.size(GAME) if has_drive else self._needed_to_stop())

    def rest(self) -> None:
        self._log.rest()

    def _needed_to_stop(self) -> int:
        return max(self._log.size(GAME) + _TAPE_PATCH, _LARGEST_GAME)

    def _write_replay(self, replay: bytes) -> None:
        log = self._log
        if len(replay) <= _SHORT_REPLAY and log.append_patch(REPLAY, replay, _LARGEST_GAME):
            return
        try:
            self._drive.write(REPLAY, replay)
        except (OSError, MemoryError):
            if log.append_patch(REPLAY, replay, _PROFILE_PATCH):
                return
            if not self._has_note(_NOT_KEPT):
                log.append(REPLAY, _NOT_KEPT)  # or an earlier game would pass for the last one
            raise OSError(ENOSPC)
        if not self._has_note(_ON_THE_DRIVE):
            log.write(REPLAY, _ON_THE_DRIVE)

    def _has_note(self, note: bytes) -> bool:
        return self._log.size(REPLAY) == OVERHEAD + len(note) and self._log.read(REPLAY) == [note]


def open_drive() -> DriveStore:
    import storage
    from supervisor import runtime

    from firmware.device.circuitpython.fat import spare_is_in_one_piece

    is_safe = spare_is_in_one_piece()
    unload(("firmware.device.circuitpython.fat",), finished=True)
    return DriveStore(storage.remount, may_write=lambda: is_safe and not runtime.usb_connected)


def open_store(drive: "Store | None" = None) -> Store:
    import microcontroller

    sector: bytearray = microcontroller.nvm  # type: ignore[assignment]  # it acts as one
    return CircuitPythonStore(sector, drive or open_drive())
