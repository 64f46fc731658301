"""The five colours as patterns, on a lattice of five pixels."""

from core.draw.pictures import columns

CELL = 5

# A tile starts in the gutter above and left of its cell, where an outline can go.
PATTERNS = (
    columns("..... .#### .#### .#### .####"),  # solid
    columns("..... .#### .#..# .#..# .####"),  # ring
    columns("..... .#..# ..##. ..##. .#..#"),  # cross
    columns("..... .#### ..... .#### ....."),  # stripes
    columns("..... ..... ..##. ..##. ....."),  # dot
)
DASH = columns("..#")  # repeated, the line along the top of a board
SOLID = 0
DOT = 4

# Drawing inverts, so the sides that a piece's cells share cancel and leave its outline.
OUTLINE = columns(".##### #....# #....# #....# #....# #####.")
OUTLINED = tuple(
    [bytes([inner | outer for inner, outer in zip(tile + bytes(1), OUTLINE)]) for tile in PATTERNS]
)
