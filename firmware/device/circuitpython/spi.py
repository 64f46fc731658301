"""The panel's SPI bus on CircuitPython."""

import busio

from firmware.device.circuitpython.pins import gpio
from firmware.device.panel import NO_STATUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device.profile import Profile

    Setter = Callable[[bool], None]  # of a pin


class SpiBus:
    def __init__(self, profile: "Profile", set_dc: "Setter", set_cs: "Setter") -> None:
        self._set_dc = set_dc
        self._set_cs = set_cs
        self._spi = busio.SPI(gpio(profile["sck"]), gpio(profile["mosi"]))
        self._spi.try_lock()  # for good: nothing else uses it
        self._spi.configure(baudrate=profile["frequency"])

    def open(self, address: int, pixels: bytearray) -> None:
        self._pixels = pixels

    def command(self, commands: "bytes | bytearray") -> None:
        self._set_cs(True)  # restarts the panel's count of bits
        self._set_cs(False)
        self._set_dc(False)
        self._spi.write(commands, start=1)
        self._set_dc(True)

    def data(self, cursor: bytearray, start: int, end: int) -> None:
        self.command(cursor)
        self._spi.write(self._pixels, start=start, end=end)

    def status(self) -> int:
        return NO_STATUS

    def close(self) -> None:
        self._spi.deinit()
