"""What the frame loop needs of a runtime, and the part of it that is the same on both."""

from firmware.device.latch import Latch
from firmware.device.ticks import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.link.cable import Cable
    from core.storage.store import Store
    from firmware.device.panel import Panel
    from firmware.device.profile import Profile


DOZE_MS = 200  # between frames while the panel is blank
HALF_DUTY = 0x8000  # a square wave
TEXT_LIGHT = 128
LINK_BAUD = 115_200
LINK_BUFFER = 256  # bytes: what a ring sends while the loop dozes


class Port:
    panel: "Panel"
    cable: "Cable | None" = None  # on a board that has pins for one
    text_columns = 16  # what fits show_text()
    text_rows = 8
    tape_size = 8192  # for a replay
    small_heap = 180_000  # with less free before the game loads, the tape is short
    plugs_holes = False  # see speed_up_allocation()

    def __init__(self, profile: "Profile", ticks: "Callable[[], int]") -> None:
        self.profile = profile
        self.pressed_high = profile.get("pressed_high", False)  # `flash` may keep an older profile
        self.ticks = ticks
        self.latch = Latch(ticks())
        self.set_led = self._optional_output(profile["led"])
        self._set_reset = self._optional_output(profile["reset"])
        self._enable_buzzer = self._optional_output(profile["buzzer_enable"])

    def pause(self, milliseconds: int) -> None:
        """Rests for the whole of that time, and ignores any press."""
        start = self.ticks()
        while (left := milliseconds - between(start, self.ticks())) > 0:
            self.doze(left)
            self.latch.discard()

    def doze(self, milliseconds: int) -> None:
        """As rest(), but a press may have to wait until the end, if that saves power."""
        self.rest(milliseconds)

    def pulse_reset(self) -> None:
        """Each call outlasts the few microseconds that the datasheets ask for."""
        self._set_reset(False)
        self.ticks()
        self._set_reset(True)

    def sound(self, hertz: int) -> None:
        """0 is silence."""
        if self.profile["buzzer"] is not None:
            self._enable_buzzer(hertz > 0)
            self._drive_buzzer(hertz)

    def close(self) -> None:
        """Leaves the board fit for the prompt."""
        self.sound(0)
        self.set_led(False)

    def reload(self) -> None:
        """As restart(), but as quickly as the runtime allows when nothing has gone wrong."""
        self.restart()

    def poll(self) -> None:
        """Brings the latch up to date, where interrupts do not."""

    def show_loading(self) -> None:
        """Shows something while the game loads. Raises as a panel does."""

    def speed_up_allocation(self, after_stall: bool = False) -> None:
        """For a runtime that slows down as its heap is used. Called between frames.

        Just after a save or a collection is the time to take longer over it.
        """

    def check_buttons(self) -> None:
        """Restores a button whose interrupt the runtime has switched off.

        It is called every few frames, so a port may also take it as a sign that nothing has hung.
        """

    def defer_stop(self, in_game: bool = True) -> None:
        """Makes Ctrl-C and a reload wait. Where that is costly, it is done only in a game."""

    def allow_stop(self) -> None:
        """Raises what has been waiting since defer_stop()."""

    def _optional_output(self, pin: "int | None") -> "Callable[[bool], None]":
        return (lambda high: None) if pin is None else self._output(pin)

    if TYPE_CHECKING:  # each port has its own, so these need not take up a board's memory

        def rest(self, milliseconds: int) -> None:
            """Waits for about that long, or until a press is waiting."""

        def show_text(self, lines: list[str]) -> None:
            """Needs no game or screen, which may be what failed. Raises as a panel does."""

        def print_traceback(self, error: Exception) -> None: ...

        def open_store(self) -> "Store": ...

        def free_heap(self) -> int: ...

        def restart(self) -> None:
            """Runs the entry file again, on an empty heap."""

        def _output(self, pin: int) -> "Callable[[bool], None]":
            """Claims a pin, low, and gives the function that sets it."""

        def _drive_buzzer(self, hertz: int) -> None: ...
