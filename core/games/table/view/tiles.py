"""The five colours as patterns, on a lattice of five pixels."""

CELL = 5

# A tile starts in the gutter above and left of its cell, where an outline can go.
PATTERNS = (
    b"\x00\x1e\x1e\x1e\x1e",  # solid
    b"\x00\x1e\x12\x12\x1e",  # ring
    b"\x00\x12\x0c\x0c\x12",  # cross
    b"\x00\x0a\x0a\x0a\x0a",  # stripes
    b"\x00\x00\x0c\x0c\x00",  # dot
)
SOLID = 0
DOT = 4

# Drawing inverts, so the sides that a piece's cells share cancel and leave its outline.
OUTLINE = b"\x3e\x21\x21\x21\x21\x1f"
OUTLINED = tuple(
    [bytes([inner | outer for inner, outer in zip(tile + b"\0", OUTLINE)]) for tile in PATTERNS]
)
