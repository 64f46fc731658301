"""The screen that a session and its view run on, for the player, a replay or a demo."""

from core.draw.font import LARGE
from core.draw.frame import DARK
from core.draw.view import View
from core.games.game import Mode
from core.options import UPRIGHT
from core.play.rules import Session
from core.screens.shell import MENUS, Screen, Shell
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CURTAIN_FRAMES = 100  # how long a finished game stays in view


class StageScreen(Screen):
    """The game waits while it is being painted, and while a banner covers it."""

    session: Session

    def __init__(
        self, shell: Shell, mode: Mode, seed: int, options: dict[str, int], sound: Sound
    ) -> None:
        super().__init__(shell)
        shell.make_room_for(mode.family.title)
        self.mode = mode
        self.session = mode.session(seed, options)
        self.view: View = mode.view(self.session, shell.canvas, sound, shell.settings)
        self.turn = UPRIGHT.read(shell.settings) if mode.family.falls and shell.may_turn else 0
        self.covered: bytes | None = None  # the pixels that a banner is hiding
        self.ended_for = 0

    def paint(self) -> "Iterator[None]":
        self.covered = None
        return self.view.paint()

    def catch_up(self) -> bool:
        return not self.covered and self.view.catch_up()

    def banner(self, title: str, lines: tuple[str, ...] = (), corner: bool = False) -> None:
        canvas = self.canvas
        self.uncover()
        self.covered = bytes(canvas.frame.pixels)
        width = 64 if lines else LARGE.width(title) + 14
        height = 16 + 7 * len(lines)
        x = 0 if corner else (canvas.width - width) // 2
        y = 0 if corner else (canvas.height - height) // 2
        canvas.fill(x, y, width, height, DARK)
        canvas.outline(x + 1, y + 1, width - 2, height - 2)
        canvas.centred(title, x + width // 2, y + 4, LARGE)
        for index, line in enumerate(lines):
            canvas.centred(line, x + width // 2, y + 13 + 7 * index)

    def uncover(self) -> None:
        if self.covered:
            self.canvas.frame.restore(self.covered)
            self.covered = None

    def back_to_menus(self) -> None:
        self.shell.back()
        self.shell.make_room_for(MENUS)

    def can_stall(self) -> bool:
        session = self.session
        return session.over or not (self.mode.real_time or session.under_control)
