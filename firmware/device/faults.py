"""What the handheld says when it cannot play. Loaded only then."""

from firmware.device.port import DOZE_MS
from firmware.device.ticks import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.device.port import Port

BLINK_MS = 250
READING_MS = 1000  # a player who is still playing must not dismiss an error unseen
BLANK_MS = 120_000
RELEASE_MS = 50


def wait_for_display(port: "Port", is_back: "Callable[[], bool]") -> None:
    """Only I2C can tell that nothing is there."""
    pins = f"SDA GP{port.profile['sda']}, SCL GP{port.profile['scl']}"
    print(f"No display at 0x3C or 0x3D on {pins}. Check those wires, and its power.")
    led = False
    while not is_back():
        led = not led
        port.set_led(led)
        port.pause(BLINK_MS)
    port.set_led(False)


def announce_prompt(port: "Port") -> None:
    print("A button was held at power-on, so Quadromino has not started.")
    _show(port, ["At the prompt.", "", "To play, switch", "on with no", "button held."])


def offer_restart(port: "Port", fault: str) -> None:
    """Shows the fault until a button has been pressed and let go."""
    rows = port.text_rows - 1
    lines = wrapped(fault, port.text_columns) + [""] * rows
    _show(port, lines[:rows] + ["Press to restart"])
    print("Press a button to restart, or Ctrl-C for the prompt.")
    shown_at = port.ticks()
    port.pause(READING_MS)
    latch = port.latch
    stuck = latch.down
    while latch.made == latch.taken:
        port.doze(DOZE_MS)
        if port.panel.light and between(shown_at, port.ticks()) > BLANK_MS:
            _show(port, [])
    while latch.down & ~stuck:  # or it would count as held at power-on
        port.pause(RELEASE_MS)


def wrapped(text: str, columns: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + len(word) < columns:
            lines[-1] += " " + word
        else:
            lines += [word[at : at + columns] for at in range(0, len(word), columns)]
    return lines


def _show(port: "Port", lines: list[str]) -> None:
    """No lines blanks the panel. With no display, the LED is all there is to show."""
    try:
        if lines:
            port.show_text(lines)
        else:
            port.panel.set_light(0)
    except OSError:
        port.set_led(True)
