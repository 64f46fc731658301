"""The built firmware on an emulated Pico: random buttons, power cuts and display faults."""

from collections import Counter
from collections.abc import Callable
from random import Random

from core.buttons import DOWN, EIGHT, START, A
from core.storage.store import GAME, PROFILE
from sim.emulator.handheld import Handheld
from sim.emulator.saves import programs_in, saves_in
from sim.tools.soak.checks import kept_in, require
from sim.tools.soak.thumbs import Thumbs

_FRAME = 1 / 60
_CHORES_SECONDS = 0.6
_LOADING_SECONDS = 10
_DISPLAY_SECONDS = 2


class BoardSoak:
    def __init__(self, board: Handheld, seed: int) -> None:
        self.faults: Counter[str] = Counter()
        self._board = board
        self._chance = Random(seed)
        self._thumbs = Thumbs(self._chance, EIGHT)
        self._programs = programs_in(board.runtime, board.flash)
        self._earlier = 0.0  # seconds before the last power-on

    @property
    def seconds(self) -> float:
        return self._earlier + self._board.now

    def run(
        self, seconds: float, between_faults: float, progress: Callable[[], object] = lambda: None
    ) -> None:
        faults = (self._cut_power, self._unplug_display, self._cut_power, self._stick_bus)
        self._wait_for_picture(_LOADING_SECONDS)
        turn = 0
        while self.seconds < seconds:
            self._press_buttons(self._chance.uniform(0.5, 1.5) * between_faults)
            faults[turn % len(faults)]()
            self._check_console()
            turn += 1
            progress()

    def _press_buttons(self, seconds: float) -> None:
        board, thumbs = self._board, self._thumbs
        end = board.now + seconds
        while board.now < end:
            moods = (thumbs.browse, thumbs.play, thumbs.mash, thumbs.lean)
            for buttons, frames in self._chance.choices(moods, (12, 3, 1, 1))[0]():
                if board.now < end:
                    board.hold(buttons)
                    board.run(frames * _FRAME)
        board.hold(0)
        self._check_console()

    def _cut_power(self) -> None:
        """Start pauses any game, and the cut comes during the write that follows.

        The board is first left to finish, to learn what it was writing.
        """
        board = self._board
        self._let_chores_finish()
        old = self._kept(board.flash)
        writes = len(board.flash_writes)
        board.tap_at(board.now, START, 0.03)
        deadline = board.now + 0.6
        while len(board.flash_writes) == writes and board.now < deadline:
            board.run(0.0003)
        if len(board.flash_writes) > writes:
            board.run(self._chance.choice((0, 0.001, 0.02, 0.1)) * self._chance.random())
            self.faults["cuts in a save"] += 1
        flash = board.flash
        self._let_chores_finish()
        choices = zip(old, self._kept(board.flash), strict=True)
        for slot, found, either in zip((PROFILE, GAME), self._kept(flash), choices, strict=True):
            require(found in either, f"a power cut left neither the old {slot} nor the new")
        require(programs_in(board.runtime, flash) == self._programs, "a cut harmed the program")
        self._check_console()
        self._earlier += board.now
        board.power_cycle(flash)
        self._wait_for_picture(_LOADING_SECONDS)
        self.faults["power cuts"] += 1

    def _unplug_display(self) -> None:
        self._board.unplug_display()
        self._press_buttons(self._chance.uniform(0.05, 1.5))
        self._board.plug_in_display()
        self._wait_for_picture(_DISPLAY_SECONDS)
        self.faults["displays unplugged"] += 1

    def _stick_bus(self) -> None:
        board = self._board
        board.stick_bus(self._chance.randint(1, 8))
        board.run(_DISPLAY_SECONDS)
        board.changes.clear()
        board.tap(DOWN)
        board.tap(A)
        board.run_until(lambda: board.changes, _LOADING_SECONDS, step=0.02)
        self.faults["stuck buses"] += 1

    def _let_chores_finish(self) -> None:
        board = self._board
        board.run(_CHORES_SECONDS)
        while board.flash_writes and board.now < board.flash_writes[-1].end + 0.2:
            board.run(0.1)

    def _wait_for_picture(self, limit: float) -> None:
        board = self._board
        board.run_until(lambda: board.light and any(board.pixels), limit, step=0.02)

    def _kept(self, flash: bytes) -> tuple[object, object]:
        return kept_in(saves_in(self._board.runtime, flash))

    def _check_console(self) -> None:
        console = self._board.console
        require("Traceback" not in console, console[console.find("Traceback") :])
