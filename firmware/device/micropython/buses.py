"""The panel's two buses on MicroPython."""

from machine import I2C, SPI, Pin

from core.draw.frame import WIDTH
from core.fast import inner_loop
from firmware.device.panel import DATA, NO_STATUS, free_bus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device.profile import Profile


class _Bus:
    """Gives spans as buffers without slicing, which would allocate.

    A span is copied to the start of a packet, and a view of each length is made beforehand.
    """

    def __init__(self, profile: "Profile", prefix: bytes) -> None:
        self._profile = profile
        self._pixels = bytearray()
        packet = memoryview(bytearray(prefix + bytes(WIDTH)))
        self._payload = packet[len(prefix) :]
        self._packets = [packet[: len(prefix) + size] for size in range(WIDTH + 1)]

    @inner_loop
    def _packet(self, start: int, end: int) -> memoryview:
        pixels: bytearray = self._pixels
        payload: bytearray = self._payload  # type: ignore[assignment]
        for at in range(start, end):
            payload[at - start] = pixels[at]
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
        self._pixels = pixels

    def command(self, commands: "bytes | bytearray") -> None:
        self._i2c.writeto(self._address, commands)

    def data(self, cursor: bytearray, start: int, end: int) -> None:
        i2c, address = self._i2c, self._address
        i2c.writeto(address, cursor)
        i2c.writeto(address, self._packet(start, end))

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
        self._pixels = pixels

    def command(self, commands: "bytes | bytearray") -> None:
        self._write(False, commands)

    def data(self, cursor: bytearray, start: int, end: int) -> None:
        self._write(False, cursor)
        self._write(True, self._packet(start, end))

    def status(self) -> int:
        return NO_STATUS

    def _write(self, is_data: bool, buffer: "bytes | bytearray | memoryview") -> None:
        self._set_dc(is_data)
        self._set_cs(False)
        self._spi.write(buffer)
        self._set_cs(True)
