"""Two places for each slot, written in turn, so that a write never touches the last good copy."""

from core.storage.store import Store
from firmware.device.store_header import is_intact, make_header, serial_in

TWINS = (0, 1)


class TwinStore(Store):
    """A subclass says where the twins are, with load() and save()."""

    def load(self, slot: str, twin: int) -> tuple[bytes, bytes]:
        """A twin's header and data. Both are empty if it was never written."""
        raise NotImplementedError

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        raise NotImplementedError

    def write(self, slot: str, data: bytes) -> None:
        serial, twin = self.last_good(slot)
        self.save(slot, 1 - twin, make_header(ord(slot[0]), serial + 1, data), data)

    def last_good(self, slot: str) -> tuple[int, int]:
        """The serial number of the newest intact copy, or 0, and the twin that holds it."""
        return max((self._intact_serial(slot, twin), twin) for twin in TWINS)

    def _intact_serial(self, slot: str, twin: int) -> int:
        header, data = self.load(slot, twin)
        return serial_in(header) if is_intact(header, data) else 0
