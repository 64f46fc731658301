"""The panel's two buses on MicroPython."""

from framebuf import GS8, FrameBuffer
from machine import I2C, SPI, Pin

from core.draw.frame import PAGES, WIDTH
from firmware.device.panel import DATA, NO_STATUS, free_bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device.profile import Profile

_WINDOW_STEP = 16


class _Bus:
    """Gives spans as buffers without slicing, which would allocate.

    framebuf copies a span to the start of a packet, and a view of each length is made beforehand.
    """

    def __init__(self, profile: "Profile", prefix: bytes) -> None:
        self._profile = profile
        packet = memoryview(bytearray(prefix + bytes(WIDTH)))
        self._packets = [packet[: len(prefix) + size] for size in range(WIDTH + 1)]
        # A copy fills its window, so a short span is quicker through a narrow one.
        widths = range(_WINDOW_STEP, WIDTH + 1, _WINDOW_STEP)
        self._windows = [FrameBuffer(packet[len(prefix) :], width, 1, GS8) for width in widths]

    def _read_from(self, pixels: bytearray) -> None:
        self._source = FrameBuffer(pixels, WIDTH * PAGES, 1, GS8)

    def _packet(self, start: int, end: int) -> memoryview:
        self._windows[(end - start - 1) // _WINDOW_STEP].blit(self._source, -start, 0)
        return self._packets[end - start]


class I2cBus(_Bus):
    def __init__(self, profile: "Profile") -> None:
        super().__init__(profile, bytes((DATA,)))
        self._status = bytearray(1)

    def open(self, address: int, pixels: bytearray) -> None:
        profile = self._profile
        scl = Pin(profile["scl"], Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        sda = Pin(profile["sda"], Pin.OPEN_DRAIN, Pin.PULL_UP, value=1)
        free_bus(scl, sda)
        self._i2c = I2C(profile["unit"], scl=scl, sda=sda, freq=profile["frequency"])
        self._address = address
        self._read_from(pixels)

    def command(self, commands: "bytes | bytearray") -> None:
        self._i2c.writeto(self._address, commands)

    def data(self, start: int, end: int) -> None:
        self._i2c.writeto(self._address, self._packet(start, end))

    def status(self) -> int:
        try:
            self._i2c.readfrom_into(self._address, self._status)
        except OSError:
            return NO_STATUS
        return self._status[0]


class SpiBus(_Bus):
    def __init__(self, profile: "Profile") -> None:
        super().__init__(profile, b"")
        sck, mosi = Pin(profile["sck"]), Pin(profile["mosi"])
        self._spi = SPI(profile["unit"], profile["frequency"], sck=sck, mosi=mosi, miso=None)
        self._set_dc = Pin(profile["dc"], Pin.OUT)
        cs = profile["cs"]
        self._set_cs: Callable[[bool], object] = (
            (lambda high: None) if cs is None else Pin(cs, Pin.OUT, value=1)
        )

    def open(self, address: int, pixels: bytearray) -> None:
        self._read_from(pixels)

    def command(self, commands: "bytes | bytearray") -> None:
        self._write(False, commands)

    def data(self, start: int, end: int) -> None:
        self._write(True, self._packet(start, end))

    def status(self) -> int:
        return NO_STATUS

    def _write(self, is_data: bool, buffer: "bytes | bytearray | memoryview") -> None:
        self._set_dc(is_data)
        self._set_cs(False)
        self._spi.write(buffer)
        self._set_cs(True)
