"""Turns pictures in the source into bytes. In a picture # is lit, and spaces part the rows.

The build calls these itself wherever the picture is a literal, so a board loads only the bytes.
"""

GLYPH_SIZE = 8  # bytes: the width, then up to seven columns


def columns(picture: str) -> bytes:
    """A byte for each column, with bit 0 on top, as the panel has them. At most eight rows."""
    rows = picture.split()
    return bytes([_bits([row[x] for row in rows]) for x in range(len(rows[0]))])


def row_masks(picture: str) -> bytes:
    """A byte for each row, with bit 0 on the left, as a grid has them. At most eight columns."""
    return bytes([_bits(row) for row in picture.split()])


def glyphs(sheet: str) -> bytes:
    """A font from blocks of glyphs that stand side by side, each block under a line of labels."""
    packed = bytearray()
    for block in sheet.strip().split("\n\n"):
        lines = [line.split() for line in block.split("\n")[1:]]
        for rows in zip(*lines):
            glyph = columns(" ".join(rows))
            packed.append(len(glyph))
            packed.extend(glyph + bytes(GLYPH_SIZE - 1 - len(glyph)))
    return bytes(packed)


def _bits(cells: "str | list[str]") -> int:
    return sum([1 << index for index, cell in enumerate(cells) if cell == "#"])
