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

_PROGRAM = 0x02
_REACH = {_PROGRAM: SECTOR, 0x20: SECTOR, 0xD8: 16 * SECTOR}  # of each command that writes
_COMMAND_SIZE = 4  # with its address
_LISTEN_NANOS = 50


@dataclass(frozen=True)
class Write:
    """An erase or a page program. One that changes nothing takes as long as any other."""

    start: float
    end: float
    offset: int  # of the first sector that it reaches
    is_erase: bool


class Flash:
    def __init__(self, mcu: Any, contents: bytes, on_busy: Callable[[], None]) -> None:
        self.writes: list[Write] = []
        self.busy_until = 0.0  # the core waits for this
        self._mcu = mcu
        self._on_busy = on_busy
        self._contents = bytearray(contents)
        self._before = b""  # the sectors of the last write, as they were
        self._command = b""
        self._listening = mcu.clock.create_alarm(self._listen)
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
        if level != GPIOPinState.LOW:
            self._listening.cancel()
            if len(self._command) == _COMMAND_SIZE and self._command[0] in _REACH:
                self._note_write(self._command[0], int.from_bytes(self._command[1:]))
            self._command = b""
        elif self._mcu.ssi._write_enabled:
            self._listen()

    def _listen(self) -> None:
        """rp2040py has forgotten a command by the time that the chip is deselected."""
        self._command = bytes(self._mcu.ssi._tx_buffer[:_COMMAND_SIZE])
        if len(self._command) < _COMMAND_SIZE:
            self._listening.schedule(_LISTEN_NANOS)

    def _note_write(self, command: int, address: int) -> None:
        first = address - address % _REACH[command]
        reach = slice(first, first + _REACH[command])
        self._before = bytes(self._contents[reach])
        self._contents[reach] = bytes(self._mcu.flash[reach])
        is_erase = command != _PROGRAM
        now = self._mcu.clock.nanos / 1e9
        self.busy_until = now + (ERASE_SECONDS if is_erase else PROGRAM_SECONDS)
        self.writes.append(Write(now, self.busy_until, first, is_erase))
        self._on_busy()
