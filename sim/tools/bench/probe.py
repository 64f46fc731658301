"""An emulated handheld with probes on it: on display RAM, and on the frame loop's variables."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from core.controls import oriented
from firmware.errors import UserError
from sim.emulator.handheld import Handheld
from sim.tools.bench.case import BenchError
from sim.tools.bench.memory import Memory, Variable

SAMPLE_SECONDS = 0.00015  # less than either half of the shortest frame
_SAMPLES_IN_A_COLLECTION = 8  # the briefest, of an empty heap, lasts for twelve
_CALIBRATION_SECONDS = 0.3
_RESTARTING = b"Code "  # CircuitPython says that it has stopped, or is done running


@dataclass(frozen=True)
class Tick:
    """The loop has counted a frame, which it does between step() and finish()."""

    time: float
    took_press_at: float | None
    held: int  # as the player sees the pad
    collected: bool  # since the tick before
    slices: int  # of drawing in spare time, since the tick before
    lost: int  # frames, since power-on

    def buttons(self, tapped: int, orientation: int) -> int:
        """What step() was given. A change of screen hides the press that caused it from `held`."""
        return oriented(self.held | (0 if self.took_press_at is None else tapped), -orientation)


class ProbedHandheld(Handheld):
    has_restarted = False  # since watch_loop(), so that its variables are gone

    def watch_display(self) -> None:
        """From now on, keeps each value that each byte of display RAM takes."""
        self._history = [[(0.0, value)] for value in self.pixels]
        self.panel.on_change = self._note_change

    def has_loop(self) -> bool:
        """Whether frames are running yet. MicroPython shows the title before they are."""
        try:
            return self.variable("frames", beside="longest_ms").read() > 0
        except UserError:
            return False

    def watch_loop(self) -> int:
        """From now on, adds to `ticks`. Gives the number of frames so far."""
        memory = Memory(self._chip.mcu, self.runtime)
        self.lost = memory.variable("lost", beside="longest_ms")
        self._frames = memory.variable("frames", beside="longest_ms")
        self._slices = memory.variable("slices", beside="longest_ms")
        self._taken = memory.variable("taken", beside="made")
        self._held = memory.variable("held", beside="one_button")
        self._collections = memory.variable("collections", beside="is_cluttered")
        self.ticks: list[Tick] = []
        self.has_restarted = False
        self._printed = len(self._chip.output)
        self.missed_a_collection = False
        self._seen = (self._frames.read(), self._taken.read())
        self._counted = self._collections.read()
        self._sliced = self._slices.read()
        self._took_press_at: float | None = None
        self._collector = _collector(self.runtime)
        self._in_collector = 0
        self._alarm = self._chip.clock.create_alarm(self._sample)
        self._sample()
        return self._seen[0]

    def variable(self, name: str, beside: str) -> Variable:
        return Memory(self._chip.mcu, self.runtime).variable(name, beside)

    def arrival(self, index: int, since: float, values: Collection[int]) -> float | None:
        """When a byte of display RAM first changed to one of the values, if it did."""
        history = self._history[index]
        later = history[bisect_left(history, (since,)) :]
        return next((time for time, value in later if value in values), None)

    def value_at(self, index: int, time: float) -> int:
        history = self._history[index]
        return history[bisect_left(history, (time,)) - 1][1]

    def addresses(self, seconds: float) -> Counter[int]:
        """Runs on, and counts where the program counter was found."""
        found: Counter[int] = Counter()
        for _ in range(round(seconds / SAMPLE_SECONDS)):
            self.run(SAMPLE_SECONDS)
            found[self._chip.mcu.core.pc] += 1
        return found

    def _note_change(self, index: int) -> None:
        panel = self.panel
        column = panel.columns - 1 - panel.column if panel.columns_remapped else panel.column
        self._history[index].append((self.now, panel.ram[panel.page * panel.columns + column]))

    def _sample(self) -> None:
        output = self._chip.output
        if len(output) > self._printed and _RESTARTING in output[self._printed :]:
            self.has_restarted = True
            return
        self._alarm.schedule(SAMPLE_SECONDS * 1e9)
        self._in_collector += self._chip.mcu.core.pc in self._collector
        seen = (self._frames.read(), self._taken.read())
        if seen != self._seen:
            for _ in range(seen[0] - self._seen[0]):
                self._tick()
            if seen[1] != self._seen[1]:
                self._took_press_at = self.now
            self._seen = seen

    def _tick(self) -> None:
        collected = self._in_collector >= _SAMPLES_IN_A_COLLECTION
        counted = self._collections.read()
        self.missed_a_collection |= counted != self._counted and not collected
        slices = self._slices.read() - self._sliced
        held, lost = self._held.read(), self.lost.read()
        self.ticks.append(Tick(self.now, self._took_press_at, held, collected, slices, lost))
        self._sliced += slices
        self._counted, self._took_press_at, self._in_collector = counted, None, 0


@cache
def _collector(runtime: str) -> frozenset[int]:
    """The addresses where the runtime spends its time when it does nothing but collect."""
    with ProbedHandheld(runtime, installed=False, autostart=False) as board:
        board.execute("import gc\nlive = [[n] for n in range(500)]")
        board.type(b"while True: gc.collect()\x04")
        board.run(0.05)
        found = board.addresses(_CALIBRATION_SECONDS)
    addresses = frozenset(address for address, count in found.items() if count > 2)
    if not addresses:
        raise BenchError("the garbage collector was not found")
    return addresses
