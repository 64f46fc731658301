"""What every screen is given, and the stack of screens that B goes back through."""

from core.chance import MAX_SEED
from core.controls import Controls
from core.draw.canvas import Canvas
from core.draw.frame import DARK, Frame
from core.options import MUSIC, SOUND
from core.sound import SILENCE, Sound
from core.storage.save import Save
from core.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.play.rules import Session
    from core.storage.replay import Recorder

MENUS = ""

# Packages that only one family of modes needs at a time.
_MODE_CODE = ("core.games.falling", "core.games.table")
# Modules that a game can do without.
_MENU_CODE = (
    "core.games.catalog",
    "core.menus.title",
    "core.menus.main_menu",
    "core.menus.setup",
    "core.menus.confirm",
    "core.menus.lesson",
    "core.menus.settings",
    "core.menus.card",
    "core.menus.records",
    "core.menus.watch",
    "core.menus.demo",
    "core.menus.results",
    "core.menus.initials",
    "core.menus.pages",
    "core.menus.notice",
    "core.draw.numbers",
    "core.play.playback",
    "core.storage.scores",
)


class Screen:
    """Buttons reach press() even while paint() is unfinished; draw() then catches up."""

    turn = 0
    patience = 0  # frames without a press before interrupt(), where that is sooner than dimming
    session: "Session | None" = None

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.canvas = shell.canvas

    def paint(self) -> "Iterator[None]":
        """Draws everything on a dark canvas, yielding after each few milliseconds of work."""
        raise NotImplementedError

    def step(self) -> None:
        shell = self.shell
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


class Shell:
    def __init__(
        self,
        store: Store,
        buttons: int,
        seed: "int | None",
        forget: "Callable[[tuple[str, ...], bool], None] | None",
        tape_size: int,
    ) -> None:
        self.tape = bytearray(tape_size)  # first, while the heap is in one piece
        self.frame = Frame()
        self.canvas = Canvas(self.frame, buttons)
        self.controls = Controls(buttons)
        self.sound = Sound()
        self.save = Save(store)
        self.settings = self.save.settings
        self.recorder: Recorder | None = None
        self.may_turn = True  # a host that cannot show a turned picture clears this
        self.idle = 0  # frames since the last press
        self.stack: list[Screen] = []
        self.screen = Screen(self)
        self.painted = False
        self._painting: Iterator[None] | None = None
        self.loading: Callable[[], None] | None = None
        self._seed = seed
        self._stirred = 0
        self._forget = forget
        self._family = MENUS
        self.apply_settings()

    def apply_settings(self) -> None:
        self.sound.effects_on = bool(SOUND.read(self.settings))
        self.sound.music_on = bool(MUSIC.read(self.settings))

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

    def go_home(self) -> None:
        """Shows the main menu."""
        raise NotImplementedError

    def repaint(self) -> None:
        self.painted = False
        self._painting = None

    def paint_slice(self) -> None:
        if self._painting is None:
            self.frame.clear()
            self.canvas.set_turn(self.screen.turn)
            self._painting = self.screen.paint()
            return
        for _ in self._painting:
            return
        self.painted = True
        self.screen.draw()

    def load_then(self, action: "Callable[[], None]") -> None:
        """Says that code is loading, and does the action once that has been sent to the panel."""
        canvas = self.canvas
        canvas.fill(0, canvas.height - 7, canvas.width, 7, DARK)
        canvas.centred("LOADING", canvas.width // 2, canvas.height - 6)
        self.loading = action

    def stir(self, number: int) -> None:
        """Mixes the timing of a press into the seeds of games to come."""
        self._stirred = ((self._stirred & 0xFFFFFF) * 31 + (number & 0xFFFFF)) ^ self._stirred >> 24

    def new_seed(self) -> int:
        """The seed that the host gave, then others that follow from it; or one from timing."""
        from core.chance import Chance

        seed = self._seed
        if seed is None:
            return Chance(self._stirred & MAX_SEED).seed()
        self._seed = Chance(seed).seed()
        return seed

    def make_room_for(self, family: str) -> None:
        """Unloads what a family of modes does not need; or, for MENUS, what they do not."""
        if family != self._family and self._forget:
            code = _MODE_CODE if family == MENUS else _MODE_CODE + _MENU_CODE
            self._forget(code, not self.stack)
        self._family = family

    def _show_top(self) -> None:
        self.screen = self.stack[-1]
        self.sound.set_tune(SILENCE)
        self.controls.forget()
        self.repaint()
