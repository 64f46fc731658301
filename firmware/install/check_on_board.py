"""The board's half of the self-check, which the desktop types in at its prompt. Either runtime."""

import gc

from core.buttons import DOWN, LEFT, RIGHT, A
from core.storage.store import Store
from firmware.device import startup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.device.port import Port

_SEED = 1
_SETTLE_MS = 100
_LOOP_FRAMES = 5
_PRESSES = (LEFT, A, RIGHT, DOWN, A)
_FRAMES_A_PRESS = 6


class NoSaves(Store):
    """Takes the place of the board's store. That is kept open, to use its usual memory."""

    def __init__(self, unused: Store, slots: "dict[str, list[bytes]]") -> None:
        super().__init__()
        self.slots = slots
        self.unused = unused

    def write(self, slot: str, data: bytes) -> None:
        pass


class Check:
    def __init__(self, port: "Port", slots: "dict[str, list[bytes]]") -> None:
        """Starts the game as power-on does, with these in the store."""
        self.port = port
        try:  # noqa: SIM105 (a board has no contextlib)
            port.show_loading()
        except OSError:
            pass  # show() will say so
        store = NoSaves(port.open_store(), slots)
        port.open_store = lambda: store  # type: ignore[method-assign]
        self.loop = startup.load(port, _SEED)

    def modes(self) -> "list[str]":
        from core.games.catalog import MODES

        return [mode.name for mode in MODES]

    def buttons_down(self) -> int:
        self.port.pause(_SETTLE_MS)
        return self.port.latch.down

    def show(self) -> bool:
        """Whether the display takes the picture."""
        app = self.loop.app
        try:
            self.port.panel.show(app.frame.pixels, app.light)
        except OSError:
            return False
        return True

    def run_loop(self) -> None:
        """Only with a display, or the loop would wait for one."""
        for _ in range(_LOOP_FRAMES):
            self.loop.run_frame()
        self.port.sound(0)

    def play(self, mode: str = "") -> int:
        """Plays half a second of it, or of the game that is open, then pauses and stores it.

        Gives the heap that is then free.
        """
        app = self.loop.app
        if mode:
            app.start(mode, _SEED)
        if app.shell.screen.rules is None:  # a game that cannot be continued gives way to the menu
            raise RuntimeError("the game did not open")
        while app.shell.screen.countdown:
            app.run_frame(0)
        for buttons in _PRESSES:
            for frame in range(_FRAMES_A_PRESS):
                app.run_frame(buttons if frame else 0)
        self.show()
        app.close()
        gc.collect()
        return self.port.free_heap()
