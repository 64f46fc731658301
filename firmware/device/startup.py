"""From power-on to the frame loop, and what follows when the loop ends."""

from core.buttons import A, B
from firmware.device.heap import Heap
from firmware.device.loop import DOZE_MS, Loop
from firmware.device.ticks import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.port import Port

FIRST_SCAN_MS = 2
SETTLE_MS = 50  # a pull-up takes a moment to charge a button that has a capacitor
READING_MS = 1000  # a player who is still playing must not dismiss an error unseen
BLANK_MS = 120_000


def run(port: "Port", seed: "int | None") -> None:
    """Only Ctrl-C, a restart or the button held at power-on ends this."""
    try:
        if _wants_prompt(port):
            print("A button was held at power-on, so Quadromino has not started.")
            _show(port, ["At the prompt.", "Switch off and", "on to play."])
            return
        fault = _play(port, seed)
        port.sound(0)
        _offer_restart(port, fault)
    finally:
        port.close()
    port.restart()


def load(port: "Port", seed: "int | None") -> Loop:
    from core.app import App

    heap = Heap(port.free_heap)
    pins = port.profile["buttons"]
    buttons = sum(1 << index for index, pin in enumerate(pins) if pin is not None)
    return Loop(port, App(port.open_store(), buttons, seed, heap.forget), heap)


def _wants_prompt(port: "Port") -> bool:
    """B, or on a board without one, A."""
    button = A if port.profile["buttons"][5] is None else B
    port.pause(FIRST_SCAN_MS)
    if port.latch.down & button:
        port.pause(SETTLE_MS)
    return bool(port.latch.down & button)


def _play(port: "Port", seed: "int | None") -> str:
    """Plays until something goes wrong, and says what."""
    loop = None
    try:
        port.show_loading()
        loop = load(port, seed)
        while True:
            loop.run_frame()
    except KeyboardInterrupt:
        if loop:
            loop.stop()
        raise
    except Exception as error:
        loop = None  # there may be no memory left to report with
        port.print_traceback(error)
        return f"{type(error).__name__}: {error}"


def _offer_restart(port: "Port", fault: str) -> None:
    columns, rows = port.text_columns, port.text_rows
    lines = [fault[row * columns : (row + 1) * columns] for row in range(rows - 1)]
    _show(port, lines + ["Press to restart"])
    print("Press a button to restart, or Ctrl-C for the prompt.")
    shown_at = port.ticks()
    port.pause(READING_MS)
    latch = port.latch
    while latch.made == latch.taken:
        port.rest(DOZE_MS)
        if port.panel.light and between(shown_at, port.ticks()) > BLANK_MS:
            _show(port, [])
    pressed = latch.take(port.ticks())
    while latch.down & pressed:  # or it would count as held at power-on
        port.pause(SETTLE_MS)


def _show(port: "Port", lines: list[str]) -> None:
    """No lines blanks the panel. With no display, the LED is all there is to show."""
    try:
        if lines:
            port.show_text(lines)
        else:
            port.panel.set_light(0)
    except OSError:
        port.set_led(True)
