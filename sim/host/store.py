"""The simulator's saves, in the user's data folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from core.storage import record
from core.storage.store import GAME, PROFILE
from firmware.device.file_store import FileStore
from firmware.device.twin_store import TWINS
from firmware.install.files import write_whole

LOCK_SECONDS = 2


class DesktopStore(FileStore):
    """The same files as on a board, made safe from a crash and from a second simulator.

    All simulators share the profile. The other slots come in numbered sets, one for each simulator
    that is running: set 1 has the board's names, and set 2 has `game-2.0` and so on.
    """

    is_shared = True
    largest = 64 * 1024 * 1024

    def __init__(self, folder: str | Path | None = None, number: int = 1) -> None:
        super().__init__(str(folder or user_data_path("quadromino", appauthor=False)))
        self._number = number

    @contextmanager
    def claim(self) -> Iterator[int]:
        """Locks a set that no other simulator has, and gives the count of other stored games.

        It is the set with the newest stored game, or else the first that is free.
        """
        with_games = self._sets_with_games()
        self._number, lock = next(
            (number, lock)
            for number in chain(with_games, count(1))
            if (lock := self._try_to_lock(number))
        )
        try:
            yield sum(self._is_free(other) for other in with_games if other != self._number)
        finally:
            lock.release()

    def path(self, slot: str, twin: int) -> str:
        is_numbered = slot != PROFILE and self._number > 1
        return super().path(f"{slot}-{self._number}" if is_numbered else slot, twin)

    def write(self, slot: str, data: bytes) -> None:
        os.makedirs(self.folder, exist_ok=True)
        with FileLock(Path(self.folder, "lock"), timeout=LOCK_SECONDS):
            self.written.clear()  # another simulator may have written since
            super().write(slot, data)

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        write_whole(Path(self.path(slot, twin)), header + data)
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            _sync_folder(self.folder)

    def _try_to_lock(self, number: int) -> FileLock | None:
        """None if another simulator has this set. The system lets go when a simulator dies."""
        lock = FileLock(Path(self.folder, f"lock-{number}"), timeout=0)
        try:
            lock.acquire()
        except Timeout:
            return None
        except OSError:
            pass  # the folder cannot be written, so no game in it can be replaced either
        return lock

    def _is_free(self, number: int) -> bool:
        lock = self._try_to_lock(number)
        if lock:
            lock.release()
        return lock is not None

    def _sets_with_games(self) -> list[int]:
        """The numbers of the sets that have a stored game, newest first."""
        suffixes = (path.stem.partition("-")[2] for path in Path(self.folder).glob(f"{GAME}-*"))
        numbers = {1} | {int(suffix) for suffix in suffixes if suffix.isdecimal()}
        times = {number: DesktopStore(self.folder, number)._game_time() for number in numbers}
        return sorted((n for n in numbers if times[n]), key=lambda n: (-times[n], n))

    def _game_time(self) -> int:
        """When the game was stored, or 0 if there is none."""
        copies = self.read(GAME)
        with suppress(ValueError):  # a damaged one counts, so that Continue reports it
            if not copies or not record.unseal(GAME, copies[0]):
                return 0
        twins = (Path(self.path(GAME, twin)) for twin in TWINS)
        return max(1, *(twin.stat().st_mtime_ns for twin in twins if twin.exists()))


def _sync_folder(folder: str) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
