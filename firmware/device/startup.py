"""From power-on to the frame loop, and what follows when the loop ends."""

import gc

from core.buttons import A, B
from core.loader import RestartWanted
from firmware.device.heap import Heap, unload
from firmware.device.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.port import Port

FIRST_SCAN_MS = 2
SETTLE_MS = 50  # a pull-up takes a moment to charge a button that has a capacitor
SHORT_TAPE = 1024


def run(port: "Port", seed: "int | None", mode: str = "") -> None:
    """Only Ctrl-C, a reload, a restart or the button held at power-on ends this.

    The frames are run from here, and not from a function of their own, to save stack.
    """
    loop = None
    fault = ""
    wants_reload = False
    try:
        try:
            if not _wants_prompt(port):
                _show_loading(port)
                loop = load(port, seed)
                loop.heap.may_restart = True
                if mode and not loop.app.has_restarted:
                    loop.app.open(mode)
                try:
                    while True:
                        loop.play_frame()
                        loop.use_spare_time()
                except MemoryError:
                    loop.app.start_afresh()
                    raise
        except RestartWanted:
            wants_reload = True
        except Exception as error:
            loop = None  # frees memory to report with
            port.allow_stop()
            port.print_traceback(error)
            fault = f"{type(error).__name__}: {error}"
        except BaseException:  # Ctrl-C, or CircuitPython's reload
            if loop:
                loop.stop()
            raise
        if not wants_reload:
            _explain(port, fault)
    finally:
        port.close()
    if fault:
        port.restart()
    elif wants_reload:
        port.reload()


def _explain(port: "Port", fault: str) -> None:
    """Says why there is no game."""
    port.sound(0)
    unload(("core.",))  # the fault may have been a want of memory
    gc.collect()
    from firmware.device import faults

    if fault:
        faults.offer_restart(port, fault)
    else:
        faults.announce_prompt(port)


def load(port: "Port", seed: "int | None") -> Loop:
    gc.collect()
    is_small = port.free_heap() < port.small_heap
    tape_size = SHORT_TAPE if is_small else port.tape_size
    port.plugs_holes &= not is_small  # with so few, it would fill them all
    from core.app import App

    heap = Heap(port.free_heap, is_small)
    app = App(port.open_store(), _wired(port), seed, heap, tape_size, cable=port.cable)
    while app.catch_up():  # unseen, so that the title replaces the loading screen in one go
        pass
    return Loop(port, app, heap)


def _wired(port: "Port") -> int:
    pins = port.profile["buttons"]
    return sum(1 << index for index, pin in enumerate(pins) if pin is not None)


def _wants_prompt(port: "Port") -> bool:
    button = _wired(port) & B or A
    port.pause(FIRST_SCAN_MS)
    if port.latch.down & button:
        port.pause(SETTLE_MS)
    return bool(port.latch.down & button)


def _show_loading(port: "Port") -> None:
    try:
        port.show_loading()
    except OSError:
        pass  # the loop will wait for the display, with the game loaded and ready
