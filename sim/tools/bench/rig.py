"""The shipped firmware on an emulated board, beside a twin of its App on the desktop.

The twin is given the buttons of each of the board's frames. So it knows what each press did and
which bytes must change for it, and the board's display RAM says when they did.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from core.app import App
from core.buttons import START
from core.controls import oriented
from core.storage.store import Store
from firmware.build.files import board_files
from firmware.install import boards
from firmware.runtimes import CIRCUITPYTHON, RUNTIMES
from sim.tools.bench.case import BOARDS, KB, BenchError, Case
from sim.tools.bench.probe import ProbedHandheld, Tick
from sim.tools.soak.saves import put_saves

FRAME = 1 / 60
_TAP_SECONDS = 0.02
_LONGEST_CASE = 400  # seconds
_BOOT_STEP = 0.002
_LATER_FRAMES = 12  # a byte may be drawn again before it is sent

# The parts of a frame.
STEP, FINISH, SPARE_TIME = range(3)

# The baseline: when a frame has changed anything, all eight pages are sent.
_WHOLE_FRAMES = b"""
from firmware.device import startup

def load(port, seed, load=startup.load):
    loop = load(port, seed)
    app, frame = loop.app, loop.app.frame
    step, finish, catch_up = app.step, app.finish, app.catch_up

    def step_and_show(held):
        step(held)
        finish()
        while catch_up():
            pass
        if frame.waiting and port.panel.light:
            while frame.take_span():
                pass
            for page in range(8):
                port.panel.draw(page << 16 | 128)

    app.step, app.finish, app.catch_up = step_and_show, lambda: None, lambda: False
    return loop

startup.load = load
"""


@dataclass(frozen=True)
class Frame:
    """One of the board's frames, with what the twin made of it."""

    tick: Tick
    stepped: bytes  # the pixels after step()
    finished: bytes
    left: bytes  # after the slices that there was time for
    events: int  # of a falling game
    cursor: object  # of a menu or a table game
    phase: int  # of a table game
    painted: bool
    under_control: bool


class Rig:
    def __init__(self, case: Case, store: Store) -> None:
        self.case = case
        self.chance = Random(case.seed)
        self.board = _board_with(case, store)
        self.app = App(store, seed=case.seed)
        self.frames: list[Frame] = []
        self.tones: set[int] = set()
        self._tapped = 0
        self.title_at = self._boot()

    @property
    def game(self) -> Any:
        return self.app.shell.screen.rules

    def run(self, seconds: float) -> None:
        board = self.board
        if board.now > _LONGEST_CASE:
            raise BenchError(self._last_words() or "the game did not come to an end")
        board.run(seconds)
        self.tones.add(board.tone)
        for tick in board.ticks[len(self.frames) :]:
            self._follow(tick)

    def run_until(self, done: Callable[[], object], limit: float = 30) -> None:
        end = self.board.now + limit
        while not done():
            if self.board.now > end:
                raise BenchError(self._last_words() or f"no progress for {limit} s")
            self.run(FRAME)

    def start_tap(self, button: int, seconds: float, bounce: float = 0) -> float:
        """Gives the time of the press, which is soon, and at a random phase of the frame."""
        self._tapped = button
        at = self.board.now + self.chance.uniform(0, FRAME)
        self.board.tap_at(at, oriented(button, -self.app.orientation), seconds, bounce)
        return at

    def tap(self, button: int) -> tuple[float, int]:
        """Gives the time of the press, and the number of the frame that took it."""
        first = len(self.frames)
        at = self.start_tap(button, _TAP_SECONDS)
        self.run(at + _TAP_SECONDS + FRAME - self.board.now)
        self.run_until(
            lambda: self._presses_since(first) and not self.frames[-1].tick.held & button
        )
        return at, self._presses_since(first)[0]

    def _presses_since(self, first: int) -> list[int]:
        numbers = range(first, len(self.frames))
        return [number for number in numbers if self.frames[number].tick.took_press_at]

    def settle(self) -> None:
        """Until the screen is painted, and the display shows just what the twin does."""
        self.run_until(lambda: self.app.painted and not self.app.shell.loading)
        try:
            self.run_until(lambda: self.board.pixels == self.app.frame.pixels, limit=5)
        except BenchError:
            raise BenchError(self._last_words() or "the board and its twin differ") from None

    def arrivals(self, number: int, indexes: Iterable[int], part: int) -> list[float]:
        """When these bytes reached display RAM, as drawn by this part of the frame or later."""
        frame = self.frames[number]
        since = frame.tick.took_press_at or frame.tick.time
        pictures = [frame.stepped, frame.finished, frame.left][part:]
        for later in self.frames[number + 1 : number + _LATER_FRAMES]:
            pictures += [later.stepped, later.finished, later.left]
        times = []
        for index in indexes:
            values = {picture[index] for picture in pictures}
            shown = self.board.value_at(index, since)
            if shown != pictures[0][index]:
                time = self.board.arrival(index, since, values - {shown})
                if time is None and shown not in values:
                    raise BenchError("a byte that was drawn never reached the display")
                times += [time] if time else []
        return times

    def heap(self) -> dict[str, float]:
        """Pauses any game, and stops the firmware, which says what is free after a collection."""
        if self.game and not self.game.over:
            self.tap(START)
        self.settle()
        self.run_until(self._is_idle)
        if self.board.missed_a_collection:
            raise BenchError("the probe missed a collection that the firmware counted")
        board = self.board
        board.type(b"\x03")
        board.run_until(lambda: re.search(r"free_heap=\d+\n", board.console))
        free = int(re.findall(r"free_heap=(\d+)", board.console)[0])
        if board.runtime == CIRCUITPYTHON:  # its heap grows into what is free, so has no one size
            return {"heap free": free / KB}
        size = int(board.execute("import gc; print(gc.mem_free() + gc.mem_alloc())"))
        return {"heap in use": (size - free) / KB}

    def _is_idle(self) -> bool:
        """Whether the last few frames kept time, so that no save is being written."""
        return (
            self.app.shell.idle_frames > 12
            and self.board.now - self.frames[-4].tick.time < 5 * FRAME
        )

    def _boot(self) -> float:
        app, board = self.app, self.board
        while app.catch_up():
            pass
        board.run_until(lambda: board.light and board.pixels == app.frame.pixels, 15, _BOOT_STEP)
        title_at = board.now
        board.watch_display()
        for _ in range(board.watch_loop()):
            app.step(0)
            app.finish()
        return title_at

    def _follow(self, tick: Tick) -> None:
        app = self.app
        for _ in range(tick.slices):
            app.catch_up()
        if self.frames:
            painted = app.painted and not app.shell.loading
            self.frames[-1] = replace(
                self.frames[-1], left=bytes(app.frame.pixels), painted=painted
            )
        app.step(tick.buttons(self._tapped, app.orientation))
        stepped, events = bytes(app.frame.pixels), getattr(app.shell.screen.rules, "events", 0)
        app.finish()
        while self.case.baseline and app.catch_up():
            pass
        app.do_chores()
        pointer = app.shell.screen.rules or app.shell.screen
        cursor = (getattr(pointer, "cursor", None), getattr(pointer, "focus", None))
        finished = bytes(app.frame.pixels)
        self.frames.append(
            Frame(
                tick, stepped, finished, finished, events, cursor,
                getattr(app.shell.screen.rules, "phase", -1), app.painted and not app.shell.loading,
                app.under_control,
            )
        )  # fmt: skip

    def _last_words(self) -> str:
        console = self.board.console
        return console.strip().rpartition("\n")[2] if "Traceback" in console else ""


def _board_with(case: Case, store: Store) -> ProbedHandheld:
    files = {}
    profile = boards.load(BOARDS[case.bus])
    if case.baseline:
        entry = RUNTIMES[case.runtime].entry
        shipped = board_files(case.runtime, profile, case.seed)[entry]
        files[entry] = shipped.replace(b"\nmain(", _WHOLE_FRAMES + b"\nmain(")
    hertz = round(case.megahertz * 1e6)
    board = ProbedHandheld(case.runtime, profile, files=files, seed=case.seed, clock_hz=hertz)
    if store.slots:
        put_saves(board, store)
    return board
