"""The first screen. It imports little, so that it is up soon after power-on."""

from core.buttons import A
from core.draw.cells import Cells
from core.draw.pictures import columns, row_masks
from core.draw.widgets import key
from core.screens.shell import Screen, Shell
from core.sound import CHOOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DEMO_AFTER = 15 * 60
BETWEEN_DEMOS = 3 * 60

# The name in cells: for each letter its first column, and its picture.
_NAME = (
    (0, row_masks("### #.# #.# #.# ##. .##")),
    (4, row_masks("#.# #.# #.# #.# ###")),
    (8, row_masks("### #.# ### #.# #.#")),
    (12, row_masks("##. #.# #.# #.# ##.")),
    (16, row_masks("### #.# ##. #.# #.#")),
    (20, row_masks("### #.# #.# #.# ###")),
    (24, row_masks("##### #.#.# #.#.# #.#.# #.#.#")),
    (30, row_masks("### .#. .#. .#. ###")),
    (34, row_masks("### #.# #.# #.# #.#")),
    (38, row_masks("### #.# #.# #.# ###")),
)
_INK = columns("### ### ###")
_RING = columns("#### #..# #..# ####")
_SOLID = columns("#### #### #### ####")
_CHECK = columns("#.#. .#.# #.#. .#.#")
# A skyline of pieces: for each its tile, its first column and row, and its picture.
_SKYLINE = (
    (_RING, 0, 1, row_masks("# # # #")),
    (_SOLID, 1, 2, row_masks("#. #. ##")),
    (_CHECK, 2, 3, row_masks("##. .##")),
    (_RING, 4, 3, row_masks("### ..#")),
    (_SOLID, 7, 4, row_masks("####")),
    (_CHECK, 11, 0, row_masks("### .#.")),
    (_RING, 13, 3, row_masks("..# ###")),
    (_CHECK, 16, 3, row_masks("## ##")),
    (_SOLID, 18, 3, row_masks(".## ##.")),
    (_RING, 20, 3, row_masks(".#. ###")),
    (_CHECK, 22, 2, row_masks("## ##")),
    (_SOLID, 23, 2, row_masks(".# .# ##")),
)


class Title(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shown_for = 0

    def paint(self) -> "Iterator[None]":
        self._shown_for = 0
        cells = Cells(self.canvas, 2, 3, 3)
        for left, letter in _NAME:
            cells.move_to(2 + 3 * left, 3)
            for row, mask in enumerate(letter):
                cells.flip_row(_INK, mask, row)
            if left in (12, 24):
                yield
        yield
        cells = Cells(self.canvas, 2, 28, 5)
        for tile, left, top, piece in _SKYLINE:
            for row, mask in enumerate(piece):
                cells.flip_row(tile, mask << left, top + row)
        yield
        self.canvas.text("PLAY", key(self.canvas, "A", 53, 57), 58)

    def press(self, keys: int) -> None:
        if keys & A:
            self.shell.sound.play(CHOOSE)
            self.shell.routes.show_main_menu()

    def finish(self) -> None:
        shell = self.shell
        self._shown_for += 1
        is_due = shell.idle_frames >= DEMO_AFTER and self._shown_for >= BETWEEN_DEMOS
        if is_due and not (shell.line and shell.line.is_busy):
            shell.loading = shell.routes.show_demo
