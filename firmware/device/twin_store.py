"""Two places for each slot, written in turn, so that a write never touches the last good copy."""

from core.storage.store import Store, initial_of
from firmware.device.store_header import make_header

TWINS = (0, 1)


class TwinStore(Store):
    """A subclass says where the twins are, with intact_serial() and save()."""

    def intact_serial(self, slot: str, twin: int) -> int:
        """A twin's serial number, or 0 if it is damaged or was never written."""
        raise NotImplementedError

    def save(self, slot: str, twin: int, header: bytes, data: bytes) -> None:
        raise NotImplementedError

    def write(self, slot: str, data: bytes) -> None:
        serial, twin = self.last_good(slot)
        self.save(slot, 1 - twin, make_header(initial_of(slot), serial + 1, data), data)

    def last_good(self, slot: str) -> tuple[int, int]:
        """The serial number of the newest intact copy, or 0, and the twin that holds it."""
        return max((self.intact_serial(slot, twin), twin) for twin in TWINS)
