"""An append-only log in one flash sector, with a second copy elsewhere while that is erased.

An entry is a mark, a header and data. The mark repeats the slot's initial and is written last,
which tells an entry that was cut off from one that was finished and has been damaged since.

An entry with a capital initial is a patch: it takes what it can from bytes already in the log. Its
data is the record's length, the offset of each block of the record, and the blocks that are new.
"""

from errno import ENOSPC
from struct import pack_into

from core.storage.store import GAME, PROFILE, REPLAY, SLOTS, Store, initial_of
from firmware.device.circuitpython.drive import SPARE
from firmware.device.store_header import is_intact, make_header, serial_in, size_in

OVERHEAD = 14  # of an entry: the mark and the header
LARGEST_PATCHED = 2048  # an erase must be able to carry the record over whole
_PATCH = 0x20  # the bit that a capital lacks
_BLOCK = 32
_HALF = 2048  # of the sector
_SMALL = 64  # not worth an erase to win back


class LogStore(Store):
    """`sector` is microcontroller.nvm, where a write erases everything unless it lands on FF."""

    def __init__(self, sector: bytearray, spare: Store) -> None:
        self._sector = sector
        self._spare = spare
        self._log = bytearray()  # the one copy in memory; an erase builds the new log here too
        self._view: memoryview
        self._wake()
        self._end = 0
        used = self._scan()
        # Only a log that is over half full is erased, and half an erase leaves no entry whole.
        self.has_lost = used > _HALF and not self._serial
        for copy in spare.read(SPARE):
            self._recover(copy)
        if self.has_lost:
            self._damaged: dict[str, bytes] = {}

    @property
    def free(self) -> int:
        return len(self._sector) - self._end

    def rest(self) -> None:
        """Lets go of the copy until an erase, or free_up(). Meanwhile nothing is patched."""
        if self.free:  # or else the copy may differ from the sector
            self._log = bytearray()
            self._view = self._sector  # type: ignore[assignment]  # it acts as one

    def _wake(self) -> None:
        if not self._log:
            self._log = self._sector[:]
            self._view = memoryview(self._log)

    def size(self, slot: str) -> int:
        """Of the newest record, with its overhead."""
        return OVERHEAD + sum(self._size_at(at) for at in self._entries[slot][:1])

    def read(self, slot: str) -> list[bytes]:
        copies = [self._record_at(at) for at in self._entries[slot]]
        return [self._damaged[slot]] + copies if slot in self._damaged else copies

    def write(self, slot: str, data: bytes) -> None:
        if not (self.append(slot, data) or self.append_patch(slot, data)):
            self._start_again({slot: data}, 0)

    def append(self, slot: str, data: bytes) -> bool:
        """Never erases. False if there is no room."""
        return self._append(initial_of(slot), data)

    def append_patch(self, slot: str, data: bytes, leave: int = 0) -> bool:
        """Slower than append(), but small if the log has most of the data. Keeps `leave` free."""
        start, limit = self._end + OVERHEAD, len(self._sector) - leave
        if not self._log:
            return start + len(data) <= limit and self.append(slot, data)
        end = start + 2 + 2 * -(-len(data) // _BLOCK)
        if len(data) > LARGEST_PATCHED or end > limit:
            return False
        pack_into("<H", self._log, start, len(data))  # the patch is built where it will lie
        for at in range(0, len(data), _BLOCK):
            block = data[at : at + _BLOCK]
            offset = self._log.find(block, 0, self._end)
            if offset < 0:
                offset, end = end, end + len(block)
                if end > limit:
                    return False
                self._view[offset:end] = block
            pack_into("<H", self._log, start + 2 + 2 * at // _BLOCK, offset)
        return self._append(initial_of(slot) ^ _PATCH, self._view[start:end])

    def free_up(self, wanted: int) -> None:
        """Erases the sector if less than that is free, and an erase would help."""
        self._wake()
        if self.free < wanted and self._end > self.size(PROFILE) + self.size(GAME) + _SMALL:
            self._start_again({}, wanted)

    def _append(self, initial: int, data: "bytes | memoryview") -> bool:
        start = self._end
        if OVERHEAD + len(data) > self.free:
            return False
        self._end = len(self._sector)  # if this fails, what follows is not known to be erased
        end = self._put(start, initial, data)
        if self._log:
            self._sector[start + 1 : end] = self._view[start + 1 : end]
        self._sector[start] = initial
        self._index(start)
        self._end = end
        return True

    def _put(self, at: int, initial: int, data: "bytes | memoryview") -> int:
        """Makes an entry in the copy, or at rest in the sector but for its mark. Gives its end."""
        self._serial += 1
        if self._log:
            self._log[at] = initial
        self._view[at + 1 : at + OVERHEAD] = make_header(initial, self._serial, data)
        at += OVERHEAD
        self._view[at : at + len(data)] = data
        return at + len(data)

    def _start_again(self, new: dict[str, bytes], wanted: int) -> None:
        self._wake()
        kept = self._worth_keeping(new, wanted)
        self._end = len(self._log)  # until the sector is known to match
        self._entries: dict[str, list[int]] = {slot: [] for slot in SLOTS}
        end = 0
        for slot, data in kept:
            start, end = end, self._put(end, initial_of(slot), data)
            self._index(start)
        self._blank_from(end)
        try:
            self._spare.write(SPARE, self._view[:end])  # type: ignore[arg-type]
        except (OSError, MemoryError):
            pass  # with no second copy to be had, the choice is to erase or never to save again
        self._sector[:] = self._log
        self._end = end

    def _worth_keeping(self, new: dict[str, bytes], wanted: int) -> list[tuple[str, bytes]]:
        """In the order to write them. Older copies must leave half of the sector free."""
        kept: list[tuple[str, bytes]] = []
        room = len(self._log)
        for slot, age in ((PROFILE, 0), (GAME, 0), (REPLAY, 0), (PROFILE, 1), (GAME, 1)):
            entries = [-1] * (slot in new) + self._entries[slot]
            if age >= len(entries):
                continue
            at = entries[age]
            size = OVERHEAD + (len(new[slot]) if at < 0 else self._size_at(at))
            leave = _HALF if age else wanted if slot == REPLAY and size > _SMALL else 0
            if size + leave <= room:
                data = new[slot] if at < 0 else self._record_at(at)
                kept.insert(0 if age else len(kept), (slot, data))
                room -= size
            elif not age and (slot != REPLAY or at < 0):
                raise OSError(ENOSPC)
        return kept

    def _blank_from(self, start: int) -> None:
        for at in range(start, len(self._log), _SMALL):
            piece = self._view[at : at + _SMALL]
            piece[:] = b"\xff" * len(piece)

    def _size_at(self, at: int) -> int:
        if self._view[at + 1] & _PATCH:
            return size_in(bytes(self._view[at + 1 : at + OVERHEAD]))
        return self._number_at(at + OVERHEAD)

    def _number_at(self, at: int) -> int:
        return self._view[at] | self._view[at + 1] << 8

    def _record_at(self, at: int) -> bytes:
        size, start = self._size_at(at), at + OVERHEAD
        if self._view[at + 1] & _PATCH:
            return bytes(self._view[start : start + size])
        record = bytearray(size)
        for place in range(0, size, _BLOCK):
            offset = self._number_at(start + 2 + 2 * place // _BLOCK)
            length = min(_BLOCK, size - place)
            record[place : place + length] = self._view[offset : offset + length]
        return record  # type: ignore[return-value]  # a board may have no room for a copy

    def _index(self, at: int) -> None:
        slot = _slot_of(self._view[at + 1])
        self._entries[slot] = [at] + self._entries[slot][: slot != REPLAY]
        self._damaged.pop(slot, None)

    def _scan(self) -> int:
        """Finds the entries, and where the next one can go. Gives the length in use."""
        log = self._log
        self._entries = {slot: [] for slot in SLOTS}
        self._damaged = {}
        self._serial = at = 0
        used = len(log.rstrip(b"\xff"))
        expected = True  # an entry should start here; after a bad one, we search for the next
        while at < used:
            slot = _slot_of(log[at])
            length = self._length_at(at) if expected or slot else 0
            if length:
                self._index(at)
                self._serial = max(self._serial, serial_in(log[at + 1 : at + OVERHEAD]))
            elif expected and slot:
                self._damaged[slot] = bytes(log[at : at + OVERHEAD])
            expected = length > 0
            at += length or 1
        self._end = at if expected else len(log)
        return used

    def _length_at(self, at: int) -> int:
        """Of the intact entry that starts here, or 0."""
        header = bytes(self._log[at + 1 : at + OVERHEAD])
        end = at + OVERHEAD + size_in(header)
        if end > len(self._log) or not _slot_of(header[0]):
            return 0
        return end - at if is_intact(header, self._view[at + OVERHEAD : end]) else 0

    def _recover(self, copy: bytes) -> None:
        """If the second copy is ahead of the sector, an erase was cut off."""
        serial = self._serial
        self._view[: len(copy)] = copy
        self._blank_from(len(copy))
        self._scan()
        if self._serial > serial:
            self._end = len(self._log)
            # Where no second copy can be made, this one is probably from an earlier erase.
            self.has_lost = not self._spare.replay_room()
        else:
            self._view[:] = self._sector[:]
            self._scan()


def _slot_of(initial: int) -> str:
    """Empty if that is no slot's initial."""
    for slot in SLOTS:
        if initial_of(slot) == initial | _PATCH:
            return slot
    return ""
