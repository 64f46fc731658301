"""How the cells look. Blocks are faint and square, and bombs bright and round."""

from core.draw.cells import Cells
from core.draw.pictures import GLYPH_SIZE, glyphs

NOTHING = -1
BLOCK = 0
WAITING = 1  # a block in a full row
BOMB = 2
LIT_BOMB = 3
GHOST = 4
GHOST_BOMB = 5
QUARTERS = 6  # of a large bomb, in reading order

_SMALL = glyphs("""
    block  waiting  bomb  lit   ghost  bomb  large
    ....   ....     .##.  #..#  ....   .##.  ..##  ##..  ####  ####
    .##.   ####     ####  .##.  .#..   #..#  .###  ###.  ####  ####
    .##.   ####     ####  .##.  ....   #..#  ##..  ####  .###  ###.
    ....   ....     .##.  #..#  ....   .##.  ##.#  ####  ..##  ##..
""")

_LARGE = glyphs("""
    block   waiting  bomb    lit     ghost   bomb    large
    #####.  ######   .###..  #.#.#.  #...#.  ......  ...###  ##....  ######  #####.
    #...#.  ......   #.###.  .###..  ......  ..#...  .#####  ####..  ######  #####.
    #...#.  ......   #####.  ##.##.  ......  .###..  .#..##  ####..  .#####  ####..
    #...#.  ......   #####.  .###..  ......  ..#...  ##.###  #####.  .#####  ####..
    #####.  ######   .###..  #.#.#.  #...#.  ......  ######  #####.  ...###  ##....
    ......  ......   ......  ......  ......  ......  ######  #####.  ......  ......
""")


def tile(cells: Cells, kind: int, over: int = NOTHING) -> bytes:
    """Since drawing inverts, this is what turns a cell that shows `over` into `kind`."""
    sheet = _SMALL if cells.size == 4 else _LARGE
    columns = bytearray(cells.size)
    for layer in (kind, over):
        if layer != NOTHING:
            for x in range(cells.size):
                columns[x] ^= sheet[layer * GLYPH_SIZE + 1 + x]
    return bytes(columns).rstrip(b"\0")
