"""The panel's SPI bus on CircuitPython. displayio shares it, but play goes straight to it."""

import busio
from fourwire import FourWire

from firmware.device.circuitpython.pins import gpio
from firmware.device.panel import NO_STATUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device.profile import Profile


class SpiBus:
    """FourWire works the D/C pin, and leaves it at data. We keep the panel selected for both."""

    def __init__(self, profile: "Profile", set_cs: "Callable[[bool], None]") -> None:
        self._set_cs = set_cs
        self._spi = busio.SPI(gpio(profile["sck"]), gpio(profile["mosi"]))
        dc, baudrate = gpio(profile["dc"]), profile["frequency"]
        self.display_bus = FourWire(self._spi, command=dc, chip_select=None, baudrate=baudrate)

    def open(self, address: int, pixels: bytearray) -> None:
        self._pixels = pixels

    def command(self, commands: "bytes | bytearray") -> None:
        self._set_cs(True)  # restarts the panel's count of bits
        self._set_cs(False)
        for index in range(1, len(commands)):
            self.display_bus.send(commands[index], b"")

    def data(self, start: int, end: int) -> None:
        self._spi.try_lock()
        self._spi.write(self._pixels, start=start, end=end)
        self._spi.unlock()

    def status(self) -> int:
        return NO_STATUS

    def close(self) -> None:
        self._spi.deinit()
