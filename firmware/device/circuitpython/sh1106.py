"""An SH1106 on CircuitPython, as displayio needs it described."""

from busdisplay import BusDisplay

from core.draw.frame import HEIGHT, WIDTH
from firmware.device.circuitpython.panel import DisplayioPanel
from firmware.device.panel import SH1106_MARGIN


class Sh1106Panel(DisplayioPanel):
    def _make_display(self) -> BusDisplay:
        return BusDisplay(
            self._bus.display_bus,
            b"",
            width=WIDTH,
            height=HEIGHT,
            colstart=SH1106_MARGIN,
            color_depth=1,
            grayscale=True,
            pixels_in_byte_share_row=False,
            data_as_commands=True,
            single_byte_bounds=True,
            SH1107_addressing=True,
            auto_refresh=False,
        )
