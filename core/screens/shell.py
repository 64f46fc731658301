"""What every screen is given, and the stack of screens that B goes back through."""

from core.controls import Controls
from core.draw.canvas import Canvas
from core.draw.frame import DARK, Frame
from core.options import BRIGHTNESS, MUSIC, SOUND
from core.sound import SILENCE, Sound
from core.storage.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from core.link.cable import Cable
    from core.play.rules import Rules
    from core.screens.routes import Routes
    from core.storage.replay import Recording

    class Line(Protocol):
        """Whatever is attending to the cable."""

        is_busy: bool

        def poll(self) -> None:
            """Each frame, whatever is on the screen."""


CONTRASTS = (8, 40, 96, 170, 255)  # for each step of the brightness setting
SEEN = "seen"  # in the settings: the buttons that this board is known to have
STILL_FRAMES = 20  # without a press: a run of presses has ended
_MOST_IGNORED = 12  # presses; whoever goes on for longer means them

# Destinations beyond the main menu, for Routes. A mode's name is one too.
MAIN_MENU = "main menu"
STORED_GAME = "stored game"
PAUSED_GAME = "paused game"  # only for coming back to it after a restart
LAST_GAME = "last game"
REOPEN = "reopen"  # in the settings, over a restart: a destination, and its mode's folder and name
RECORDS = "RECORDS"
HOSTING = "hosting"  # like the next, of a table, and only for coming back to it after a restart
JOINING = "joining"


class Screen:
    """Buttons reach press() even while paint() is unfinished; draw() then catches up."""

    orientation = 0  # as for Canvas
    patience = 0  # frames without a press before interrupt(), where that is sooner than dimming
    countdown = 0  # frames until its game runs
    rules: "Rules | None" = None  # of the game that it shows
    deaf_for = 0  # frames in which a press was meant for the screen before; each one prolongs them
    _ignored = 0

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.canvas = shell.canvas

    def paint(self) -> "Iterator[None]":
        """Draws everything on a dark canvas, yielding after each few milliseconds of work."""
        raise NotImplementedError

    def step(self) -> None:
        shell = self.shell
        if self.deaf_for > 0:
            self.deaf_for -= 1
            if shell.controls.pressed and self._ignored < _MOST_IGNORED:
                self._ignored += 1
                self.deaf_for = max(self.deaf_for, STILL_FRAMES)
            shell.controls.forget()
        keys = shell.controls.for_menu()
        if keys:
            self.press(keys)
            if shell.painted:
                self.draw()

    def press(self, keys: int) -> None:
        pass

    def draw(self) -> None:
        """Brings a painted screen up to date."""

    def finish(self) -> None:
        """The second half of each frame, once painted."""

    def catch_up(self) -> bool:
        """In spare time, once painted: as View.catch_up()."""
        return False

    def interrupt(self) -> None:
        """The player has gone, or cannot see."""

    def can_stall(self) -> bool:
        """Whether a write to storage would go unfelt."""
        return True

    def can_wait(self) -> bool:
        """Whether a notice may cover it."""
        return True


class Shell:
    routes: "Routes"  # set by whoever makes the shell

    def __init__(
        self, save: Save, buttons: int, all_wired: bool, cable: "Cable | None", tape: bytearray
    ) -> None:
        self.cable = cable
        self.tape = tape  # each game is recorded on it
        self.recording: Recording | None = None  # of the latest game since power-on
        self.line: Line | None = None
        self.frame = Frame()
        seen = buttons if all_wired else save.settings.get(SEEN)
        self.controls = Controls(buttons, seen if isinstance(seen, int) else 0)
        self.canvas = Canvas(self.frame, self.controls.known)
        self.sound = Sound()
        self.save = save
        self.settings = save.settings
        self.idle_frames = 0  # since the last press
        self.stack: list[Screen] = []
        self.screen = Screen(self)
        self.painted = False
        self.loading: tuple[Callable[..., None], tuple[object, ...]] | None = None
        self._painting: Iterator[None] | None = None
        self.apply_settings()

    def apply_settings(self) -> None:
        self.sound.effects_on = bool(SOUND.read(self.settings))
        self.sound.music_on = bool(MUSIC.read(self.settings))
        self.contrast = CONTRASTS[BRIGHTNESS.read(self.settings)]

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._show_top()

    def back(self) -> None:
        self.stack.pop()
        self._show_top()

    def replace(self, screen: Screen) -> None:
        self.stack[-1] = screen
        self._show_top()

    def clear_screens(self) -> None:
        """Lets go of them all, so that their code can be unloaded. Push another in this frame."""
        self.stack = []
        self.screen = Screen(self)
        self.loading = self.line = None
        self.repaint()

    def repaint(self) -> None:
        self.painted = False
        self._painting = None

    def paint_slice(self) -> None:
        if self._painting is None:
            if self.canvas.buttons != self.controls.known:  # only now, with no legend drawn
                self.canvas.buttons = self.settings[SEEN] = self.controls.known
            self.frame.clear()
            self.canvas.set_orientation(self.screen.orientation)
            self._painting = self.screen.paint()
            return
        for _ in self._painting:
            return
        self.painted = True
        self._painting = None
        self.screen.draw()

    def load_silently(self, action: "Callable[..., None]", *arguments: object) -> None:
        """Has the App do an action that loads or unloads code, once no screen's code is running.

        A lambda would hold the arguments as well, but take more of a board's stack.
        """
        self.loading = action, arguments

    def load(self, action: "Callable[..., None]", *arguments: object) -> None:
        """As load_silently(), but says LOADING meanwhile."""
        canvas = self.canvas
        canvas.fill(0, canvas.height - 7, canvas.width, 7, DARK)
        canvas.centred("LOADING", canvas.width // 2, canvas.height - 6)
        self.load_silently(action, *arguments)

    def _show_top(self) -> None:
        self.screen = self.stack[-1]
        self.sound.set_tune(SILENCE)
        self.controls.forget()
        self.repaint()
