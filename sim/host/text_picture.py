"""The panel as lines of text, with square pixels, as large as a terminal has room for."""

from PIL import Image

from sim.export.picture import Pixels, enlarge, panel_size, to_bitmap

BRAILLE = 0  # the scale below 1: eight pixels to a character

# For each row of a character's pixels, the bit that each of them sets in the glyph's number.
_HALF_BLOCK_BITS = ((1,), (2,))
_HALF_BLOCKS = " ▀▄█"
_BRAILLE_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))
_BRAILLE_GLYPHS = " " + "".join(chr(0x2800 + dots) for dots in range(1, 256))


def text_size(scale: int, orientation: int) -> tuple[int, int]:
    """Columns and lines."""
    width, height = panel_size(orientation)
    return (width // 2, height // 4) if scale == BRAILLE else (width * scale, height * scale // 2)


def largest_scale(columns: int, lines: int, orientation: int) -> int | None:
    """None if not even braille fits."""
    least_columns, least_lines = text_size(BRAILLE, orientation)
    if columns < least_columns or lines < least_lines:
        return None
    width, height = text_size(1, orientation)
    return min(columns // width, lines // height)


def to_lines(pixels: Pixels, scale: int, orientation: int) -> list[str]:
    bitmap = to_bitmap(pixels, orientation)
    if scale == BRAILLE:
        return _spell(bitmap, _BRAILLE_BITS, _BRAILLE_GLYPHS)
    return _spell(enlarge(bitmap, scale), _HALF_BLOCK_BITS, _HALF_BLOCKS)


def _spell(bitmap: Image.Image, bits: tuple[tuple[int, ...], ...], glyphs: str) -> list[str]:
    width, cell_width, cell_height = bitmap.width, len(bits[0]), len(bits)
    ones = bitmap.convert("L").tobytes().replace(b"\xff", b"\x01")
    lines = []
    for top in range(0, bitmap.height, cell_height):
        # A whole line at once: each byte of this long number is one character's glyph.
        numbers = 0
        for y, row_bits in enumerate(bits, top):
            for x, bit in enumerate(row_bits):
                numbers |= int.from_bytes(ones[y * width + x : (y + 1) * width : cell_width]) * bit
        lines.append(numbers.to_bytes(width // cell_width).decode("latin-1").translate(glyphs))
    return lines
