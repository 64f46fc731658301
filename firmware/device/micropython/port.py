"""The handheld on MicroPython."""

import gc
import io
import select
import sys
import time

import machine
from framebuf import MONO_VLSB, FrameBuffer
from machine import PWM, Pin

from core.draw.frame import HEIGHT, PAGES, WIDTH
from firmware.device import startup
from firmware.device.micropython.buses import I2cBus, SpiBus
from firmware.device.micropython.heap import plug_holes
from firmware.device.panel import Panel
from firmware.device.port import HALF_DUTY, TEXT_LIGHT, Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.storage.store import Store
    from firmware.device.latch import Latch
    from firmware.device.profile import Profile


def main(profile: "Profile", seed: "int | None" = None) -> None:
    startup.run(MicroPythonPort(profile), seed)


class _Presses(io.IOBase):
    """A stream that is ready while a press waits. Polling is the one sleep that a press can end."""

    def __init__(self, latch: "Latch") -> None:
        self._latch = latch

    def ioctl(self, request: int, events: int) -> int:
        return events if self._latch.made != self._latch.taken else 0


class MicroPythonPort(Port):
    def __init__(self, profile: "Profile") -> None:
        super().__init__(profile, time.ticks_ms)  # type: ignore[attr-defined]
        bus = I2cBus(profile) if profile["bus"] == "i2c" else SpiBus(profile)
        self.panel = Panel(profile, bus, self.pulse_reset)
        if profile["buzzer"] is not None:
            self._buzzer = PWM(Pin(profile["buzzer"]), freq=440, duty_u16=0)
        pins = enumerate(profile["buttons"])
        self._buttons = [self._watch(index, pin) for index, pin in pins if pin is not None]
        self._poller = select.poll()
        self._poller.register(_Presses(self.latch), select.POLLIN)

    def rest(self, milliseconds: int) -> None:
        self._poller.ipoll(milliseconds)  # type: ignore[attr-defined]

    def show_text(self, lines: list[str]) -> None:
        pixels = bytearray(WIDTH * PAGES)
        canvas = FrameBuffer(pixels, WIDTH, HEIGHT, MONO_VLSB)
        for row, line in enumerate(lines):
            canvas.text(line, 0, row * 8)
        self.panel.show(pixels, TEXT_LIGHT)

    def print_traceback(self, error: Exception) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]

    def open_store(self) -> "Store":
        from firmware.device.file_store import FileStore

        return FileStore()

    def free_heap(self) -> int:
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def groom_heap(self, has_stalled: bool = False) -> None:
        plug_holes(has_stalled)

    def restart(self) -> None:
        machine.soft_reset()

    def close(self) -> None:
        super().close()
        for button in self._buttons:
            button.irq(None)

    def _watch(self, index: int, number: int) -> Pin:
        """A hard interrupt sees every edge, even during a bus write or a collection."""
        report, ticks = self.latch.report, self.ticks
        pressed_high = self.pressed_high

        def on_edge(pin: Pin) -> None:
            report(index, pin() == pressed_high, ticks())

        button = Pin(number, Pin.IN, Pin.PULL_DOWN if pressed_high else Pin.PULL_UP)
        button.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)
        on_edge(button)
        return button

    def _output(self, pin: int) -> "Callable[[bool], None]":
        return Pin(pin, Pin.OUT, value=0)  # type: ignore[no-any-return]

    def _drive_buzzer(self, hertz: int) -> None:
        if hertz:
            self._buzzer.freq(hertz)
        self._buzzer.duty_u16(HALF_DUTY if hertz else 0)
