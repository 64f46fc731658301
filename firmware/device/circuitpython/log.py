"""An append-only log in one flash sector, with a second copy elsewhere while that is erased.

An entry is a mark, a header and data. The mark repeats the slot's initial and is written last,
which tells an entry that was cut off from one that was finished and has been damaged since.
"""

from errno import ENOSPC

from core.storage.store import GAME, PROFILE, REPLAY, Store
from firmware.device.circuitpython.drive import SPARE
from firmware.device.store_header import HEADER_SIZE, is_intact, make_header, serial_in, size_in

_DATA_START = 14  # after the mark and the header
_INITIALS = {ord(slot[0]): slot for slot in (PROFILE, GAME, REPLAY)}

# What an erase carries over for as long as there is room: a slot, and 0 for its newest copy.
_CARRIED = ((PROFILE, 0), (GAME, 0), (REPLAY, 0), (PROFILE, 1), (GAME, 1))
_RESERVE = 2048  # older copies must leave this much, or the next erase would come too soon


class LogStore(Store):
    """`sector` is microcontroller.nvm, where a write erases everything unless it lands on FF."""

    def __init__(self, sector: bytearray, spare: Store) -> None:
        self._sector = sector
        self._spare = spare
        self._blank = b"\xff" * len(sector)  # made now: in play the heap may have no such room
        self._entries: dict[str, list[bytes]] = {PROFILE: [], GAME: [], REPLAY: []}
        self._damaged: dict[str, bytes] = {}
        self._serial = 0
        self._end = self._scan(bytes(sector[:]))
        for log in spare.read(SPARE):
            self._recover(log)

    def read(self, slot: str) -> list[bytes]:
        copies = [entry[_DATA_START:] for entry in self._entries[slot]]
        return [self._damaged[slot]] + copies if slot in self._damaged else copies

    def write(self, slot: str, data: bytes) -> None:
        self._serial += 1
        header = make_header(ord(slot[0]), self._serial, data)
        entry = header[:1] + header + data
        if self._end + len(entry) <= len(self._sector):
            self._append(entry)
            self._keep(entry)
        else:
            self._start_again(slot, entry)
        self._damaged.pop(slot, None)

    def _append(self, entry: bytes) -> None:
        start = self._end
        self._end = len(self._sector)  # if this fails, what follows is not known to be erased
        self._sector[start + 1 : start + len(entry)] = memoryview(entry)[1:]
        self._sector[start] = entry[0]
        self._end = start + len(entry)

    def _start_again(self, slot: str, entry: bytes) -> None:
        carried = self._carried(slot, entry)
        try:
            self._spare.write(SPARE, b"".join(carried))
        except (OSError, MemoryError):
            pass  # with no second copy to be had, the choice is to erase or never to save again
        self._sector[:] = self._blank
        self._end = 0
        self._entries = {name: [] for name in self._entries}
        for kept in carried:
            self._append(kept)
            self._keep(kept)

    def _carried(self, slot: str, entry: bytes) -> list[bytes]:
        """The entries to start again with, oldest first, this new one among them."""
        carried = []
        room = len(self._sector)
        for name, age in _CARRIED:
            entries = [entry] + self._entries[name] if name == slot else self._entries[name]
            if age >= len(entries):
                continue
            reserve = _RESERVE if age else 0
            if len(entries[age]) + reserve <= room:
                carried.append(entries[age])
                room -= len(entries[age])
            elif age == 0 and name in (PROFILE, GAME, slot):
                raise OSError(ENOSPC)
        return sorted(carried, key=_serial_of)

    def _keep(self, entry: bytes) -> None:
        slot = _INITIALS[entry[1]]
        entries = self._entries[slot]
        if entry not in entries:
            entries.append(entry)
            entries.sort(key=_serial_of, reverse=True)
            del entries[1 if slot == REPLAY else 2 :]
        self._serial = max(self._serial, _serial_of(entry))

    def _scan(self, log: bytes) -> int:
        """Takes in a log's entries, and returns where the next one can go."""
        used = len(log.rstrip(b"\xff"))
        at = 0
        expected = True  # an entry should start here; after a bad one, we search for the next
        while at < used:
            entry = _entry_at(log, at) if expected or log[at] in _INITIALS else b""
            if entry:
                self._keep(entry)
                self._damaged.pop(_INITIALS[entry[1]], None)
            elif expected and log[at] in _INITIALS:
                self._damaged[_INITIALS[log[at]]] = log[at : at + _DATA_START]
            expected = bool(entry)
            at += len(entry) or 1
        return at if expected else len(log)

    def _recover(self, spare_log: bytes) -> None:
        """If the second copy is ahead of the sector, an erase was cut off."""
        serial, damaged = self._serial, self._damaged
        self._damaged = {}
        self._scan(spare_log)
        if self._serial > serial:
            self._end = len(self._sector)
        else:
            self._damaged = damaged


def _entry_at(log: bytes, at: int) -> bytes:
    """The intact entry that starts here, if there is one."""
    header = log[at + 1 : at + 1 + HEADER_SIZE]
    end = at + _DATA_START + size_in(header)
    if end > len(log) or header[0] not in _INITIALS:
        return b""
    data = log[at + _DATA_START : end]
    return header[:1] + header + data if is_intact(header, data) else b""


def _serial_of(entry: bytes) -> int:
    return serial_in(entry[1:_DATA_START])
