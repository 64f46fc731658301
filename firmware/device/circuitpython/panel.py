"""The panels on CircuitPython, where displayio shows text and Adafruit's driver runs an SSD1306."""

from displayio import CIRCUITPYTHON_TERMINAL, Group
from terminalio import FONT

from core.draw.frame import HEIGHT, WIDTH
from firmware.device.panel import COMMANDS, SET_ADDRESSING, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_displayio_ssd1306 import SSD1306
    from busdisplay import BusDisplay

    from firmware.device.circuitpython.i2c import I2cBus
    from firmware.device.circuitpython.spi import SpiBus


def _text_layer(lines: list[str]) -> Group:
    try:
        from adafruit_display_text.label import Label

        return Label(FONT, text="\n".join(lines), line_spacing=1, y=7)
    except MemoryError:  # which may be the very error to be shown
        print(lines[0], lines[-1], sep="\n", end=". ")
        return CIRCUITPYTHON_TERMINAL


class DisplayioPanel(Panel):
    _bus: "I2cBus | SpiBus"
    _display: "BusDisplay"
    _display_bus = None  # the one that _display is on

    def show_text(self, lines: list[str], light: int) -> None:
        self.connect(bytearray(1))
        self._display.root_group = _text_layer(lines)
        self._refresh()
        self._display.root_group = None  # type: ignore[assignment]  # the stub is too strict
        self.set_light(light)

    def _set_up(self) -> None:
        if self._display_bus is not self._bus.display_bus:
            self._display_bus = self._bus.display_bus
            self._display = self._make_display()
        super()._set_up()

    def _refresh(self) -> None:
        self._display.refresh()

    if TYPE_CHECKING:

        def _make_display(self) -> "BusDisplay": ...


class Ssd1306Panel(DisplayioPanel):
    _display: "SSD1306"

    def _make_display(self) -> "BusDisplay":
        from adafruit_displayio_ssd1306 import SSD1306

        return SSD1306(self._bus.display_bus, width=WIDTH, height=HEIGHT, auto_refresh=False)

    def _apply_light(self) -> None:
        if self.light:
            self._display.brightness = min((self.light + 0.5) / 255, 1)
            self._display.wake()
        else:
            self._display.sleep()

    def _refresh(self) -> None:
        self._bus.command(bytes((COMMANDS, SET_ADDRESSING, 0)))  # displayio fills rectangles
        super()._refresh()
