"""The picture on the first screen. A board can show it while the rest of the program loads."""

from core.draw.canvas import Canvas
from core.draw.cells import Cells
from core.draw.pictures import columns, row_masks
from core.draw.widgets import key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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


def paint_title(canvas: Canvas) -> "Iterator[None]":
    cells = Cells(canvas, 2, 3, 3)
    for left, letter in _NAME:
        cells.move_to(2 + 3 * left, 3)
        for row, mask in enumerate(letter):
            cells.flip_row(_INK, mask, row)
        if left in (12, 24):
            yield
    yield
    cells = Cells(canvas, 2, 28, 5)
    for tile, left, top, piece in _SKYLINE:
        for row, mask in enumerate(piece):
            cells.flip_row(tile, mask << left, top + row)
    yield
    canvas.text("PLAY", key(canvas, "A", 53, 57), 58)
