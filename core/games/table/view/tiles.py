"""The colour patterns, with the cells of a piece joined, so that only its edges are dark lines."""

from core.draw.patterns import PATTERNS
from core.draw.pictures import columns

# A strip is five tiles side by side, for a cell that is joined to: nothing, the cell on its left,
# the cell above, both, and both with the corner between them.
TO_LEFT = 1
TO_ABOVE = 2
TO_CORNER = 4
STRIP = 5

_JOINS = columns(
    "...........####.######### "
    ".....#.........#....#.... "
    ".....#.........#....#.... "
    ".....#.........#....#.... "
    ".....#.........#....#.... "
)
DASH = columns("..#")  # repeated, the line along the top of a board
SOLID = 0
RING = 1

# Drawing inverts, so the sides that a piece's cells share cancel and leave a dotted outline.
OUTLINE = columns("..#.#. ...... #....# ...... #....# ..#.#.") * STRIP
JOINED = tuple([bytes([a | b for a, b in zip(tile * STRIP, _JOINS)]) for tile in PATTERNS])
_SPACED = [b"".join([strip[at : at + 5] + b"\0" for at in range(0, 25, 5)]) for strip in JOINED]
OUTLINED = tuple([bytes([a ^ b for a, b in zip(strip, OUTLINE)]) for strip in _SPACED])
del _SPACED
