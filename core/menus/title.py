"""The first screen. It imports little, so that it is up soon after power-on."""

from core.buttons import A
from core.draw.cells import Cells
from core.draw.widgets import legend
from core.screens.shell import Screen, Shell
from core.sound import CHOOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DEMO_AFTER = 15 * 60
BETWEEN_DEMOS = 3 * 60

# Loaded one to a frame while the title waits, so that the first presses are answered sooner.
_SOON_WANTED = (
    "core.play.rules",
    "core.games.game",
    "core.games.catalog",
    "core.menus.menu",
    "core.menus.main_menu",
    "core.menus.setup",
    "core.pieces",
    "core.grid",
    "core.storage.replay",
    "core.screens.stage",
    "core.screens.play",
)

# The name in cells: for each letter its first column, then its rows as bitmasks.
_NAME = (
    (0, 7, 5, 5, 5, 3, 6),
    (4, 5, 5, 5, 5, 7),
    (8, 7, 5, 7, 5, 5),
    (12, 3, 5, 5, 5, 3),
    (16, 7, 5, 3, 5, 5),
    (20, 7, 5, 5, 5, 7),
    (24, 31, 21, 21, 21, 21),
    (30, 7, 2, 2, 2, 7),
    (34, 7, 5, 5, 5, 5),
    (38, 7, 5, 5, 5, 7),
)
# A skyline of pieces: for each its tile, its first column and row, then its rows.
_TILES = (b"\x0f\x09\x09\x0f", b"\x0f\x0f\x0f\x0f", b"\x05\x0a\x05\x0a")
_SKYLINE = (
    (0, 0, 1, 1, 1, 1, 1),
    (1, 1, 2, 1, 1, 3),
    (2, 2, 3, 3, 6),
    (0, 4, 3, 7, 4),
    (1, 7, 4, 15),
    (2, 11, 0, 7, 2),
    (0, 13, 3, 4, 7),
    (2, 16, 3, 3, 3),
    (1, 18, 3, 6, 3),
    (0, 20, 3, 2, 7),
    (2, 22, 2, 3, 3),
    (1, 23, 2, 2, 2, 3),
)


class Title(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demos = self._shown_for = 0

    def paint(self) -> "Iterator[None]":
        self._shown_for = 0
        cells = Cells(self.canvas, 2, 3, 3)
        for letter in _NAME:
            cells.move_to(2 + 3 * letter[0], 3)
            for row in range(len(letter) - 1):
                cells.flip_row(b"\x07\x07\x07", letter[row + 1], row)
            if letter[0] in (12, 24):
                yield
        yield
        cells = Cells(self.canvas, 2, 28, 5)
        for piece in _SKYLINE:
            for row in range(len(piece) - 3):
                cells.flip_row(_TILES[piece[0]], piece[row + 3] << piece[1], piece[2] + row)
        yield
        yield from legend(self.canvas, (("A", "PLAY"),))

    def press(self, keys: int) -> None:
        if keys & A:
            from core.menus.main_menu import MainMenu

            self.shell.sound.play(CHOOSE)
            self.shell.push(MainMenu(self.shell))

    def finish(self) -> None:
        if self._shown_for < len(_SOON_WANTED):
            __import__(_SOON_WANTED[self._shown_for])
        self._shown_for += 1
        if self.shell.idle >= DEMO_AFTER and self._shown_for >= BETWEEN_DEMOS:
            from core.menus.demo import Demo

            self.shell.push(Demo(self.shell, self._demos))
            self._demos += 1
