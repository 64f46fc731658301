"""Changes mode again and again on an emulated Pico, to see whether memory leaks."""

from collections.abc import Iterator

from core.games.catalog import MODES
from firmware.runtimes import CIRCUITPYTHON, RUNTIMES
from sim.emulator.handheld import Handheld

# Every tenth change is to the same game, so that those heaps can be compared.
ROUND = 10
SETTLED_AFTER = 20

_ON_THE_BOARD = """
import gc
from firmware.device.{runtime}.port import {title}Port as Port
from firmware.device.startup import load

port = Port({profile})
port.show_loading()
loop = load(port, 1)

def run_until_settled():
    loop.run_frame()
    while not loop.app.painted or loop.app.save.pending:
        loop.run_frame()

def change_modes():
    for name in {names}:
        loop.app.open("")  # the main menu
        run_until_settled()
        loop.app.start(name, 1)
        run_until_settled()
        for _ in range(5):
            loop.run_frame()
        loop.app.interrupt()
        run_until_settled()
        loop.app.shell.idle_frames = 0
    gc.collect()
    print(gc.mem_free())
"""


def free_heaps(board: Handheld) -> Iterator[int]:
    """The free heap after each round of changes, on a board that is at its prompt."""
    # After other games, CircuitPython restarts to load Versus, and a restart would hide a leak.
    modes = [mode for mode in MODES if (board.runtime, mode.name) != (CIRCUITPYTHON, "versus")]
    names = [modes[7 * change % len(modes)].name for change in range(ROUND)]
    blanks = {"runtime": board.runtime, "title": RUNTIMES[board.runtime].title, "names": names}
    board.execute(_ON_THE_BOARD.format(profile=board.profile, **blanks))
    while True:
        yield int(board.execute("change_modes()", limit=120))


def early_and_late(free: list[int]) -> tuple[int, int]:
    """The free heap once settled, and at the end."""
    return free[SETTLED_AFTER // ROUND - 1], free[-1]
