"""The Pico's flash chip. rp2040py writes it in no time; here a write is slow, and can be cut."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from rp2040py import GPIOPinState

SIZE = 2 * 1024 * 1024
SECTOR = 4096

# Typical times from the W25Q16JV's datasheet.
ERASE_SECONDS = 0.045
PROGRAM_SECONDS = 0.0004


@dataclass(frozen=True)
class Write:
    """An erase or a page program that changed something."""

    start: float
    end: float
    offset: int  # of the first sector that it changed
    is_erase: bool


class Flash:
    def __init__(self, mcu: Any, contents: bytes, on_busy: Callable[[], None]) -> None:
        self.writes: list[Write] = []
        self.busy_until = 0.0  # the core waits for this
        self._mcu = mcu
        self._on_busy = on_busy
        self._contents = bytearray(contents)
        self._before = b""  # the sectors of the last write, as they were
        self._may_write = False
        mcu.flash[:SIZE] = contents
        mcu.qspi[1].add_listener(self._on_select)

    def after_power_cut(self, now: float) -> bytes:
        """A write still under way has changed each bit with a chance that grows as it runs."""
        contents = bytearray(self._contents)
        if now < self.busy_until:
            write = self.writes[-1]
            progress = (now - write.start) / (write.end - write.start)
            chance = Random(now)
            for at, old in enumerate(self._before, write.offset):
                undone = sum(1 << bit for bit in range(8) if chance.random() >= progress)
                contents[at] = contents[at] & ~undone | old & undone
        return bytes(contents)

    def _on_select(self, level: GPIOPinState, _before: GPIOPinState) -> None:
        if level == GPIOPinState.LOW:
            self._may_write = self._mcu.ssi._write_enabled
        elif self._may_write:
            self._may_write = False
            self._note_write()

    def _note_write(self) -> None:
        old, new = self._contents, bytes(self._mcu.flash[:SIZE])
        sectors = range(0, SIZE, SECTOR)
        changed = [at for at in sectors if old[at : at + SECTOR] != new[at : at + SECTOR]]
        if not changed:
            return
        first, last = changed[0], changed[-1] + SECTOR
        self._before = bytes(old[first:last])
        old[first:last] = new[first:last]
        is_erase = new.count(0xFF, first, last) == last - first
        now = self._mcu.clock.nanos / 1e9
        self.busy_until = now + (ERASE_SECONDS if is_erase else PROGRAM_SECONDS)
        self.writes.append(Write(now, self.busy_until, first, is_erase))
        self._on_busy()
