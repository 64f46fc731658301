"""Drawing on the frame as the player holds it: landscape, or a quarter turn either way."""

from core.buttons import EIGHT
from core.ui.font import FIRST_CODE, LARGE, SMALL, Font
from core.ui.frame import HEIGHT, LIT, WIDTH, Frame


class Canvas:
    """Text and pictures invert what is under them, so drawing one twice takes it away.

    Nothing is clipped: keep within width and height.
    """

    def __init__(self, frame: Frame, buttons: int = EIGHT) -> None:
        self.frame = frame
        self.buttons = buttons  # those that the board has, for wording legends
        self.turn = 0  # 1 when held a quarter turn clockwise, -1 anticlockwise
        self.width = WIDTH
        self.height = HEIGHT
        self._small = SMALL.glyphs
        self._large = LARGE.glyphs

    def set_turn(self, turn: int) -> None:
        if turn != self.turn:
            self.turn = turn
            self.width = HEIGHT if turn else WIDTH
            self.height = WIDTH if turn else HEIGHT
            self._small = [self.turned(glyph, SMALL.height) for glyph in SMALL.glyphs]
            self._large = [self.turned(glyph, LARGE.height) for glyph in LARGE.glyphs]

    def turned(self, columns: bytes, height: int) -> bytes:
        """A picture as the frame needs it. Upright, it may be at most eight wide."""
        if not self.turn:
            return columns
        rows = bytearray(height)
        clockwise = self.turn > 0
        bit = 1 << len(columns) - 1 if clockwise else 1
        for column in columns:
            y = 0
            while column:
                if column & 1:
                    rows[y if clockwise else height - 1 - y] |= bit
                column >>= 1
                y += 1
            bit = bit >> 1 if clockwise else bit << 1
        return bytes(rows)

    def flip(self, turned: bytes, x: int, y: int, width: int) -> None:
        """Draws a picture that turned() has prepared."""
        if not self.turn:
            self.frame.flip(turned, x, y)
        elif self.turn > 0:
            self.frame.flip(turned, y, HEIGHT - x - width)
        else:
            self.frame.flip(turned, WIDTH - y - len(turned), x)

    def picture(self, columns: bytes, x: int, y: int, height: int = 8) -> None:
        self.flip(self.turned(columns, height), x, y, len(columns))

    def fill(self, x: int, y: int, width: int, height: int, ink: int = LIT) -> None:
        if not self.turn:
            self.frame.fill(x, y, width, height, ink)
        elif self.turn > 0:
            self.frame.fill(y, HEIGHT - x - width, height, width, ink)
        else:
            self.frame.fill(WIDTH - y - height, x, height, width, ink)

    def outline(self, x: int, y: int, width: int, height: int, ink: int = LIT) -> None:
        self.fill(x, y, width, 1, ink)
        self.fill(x, y + height - 1, width, 1, ink)
        self.fill(x, y + 1, 1, height - 2, ink)
        self.fill(x + width - 1, y + 1, 1, height - 2, ink)

    def glyph(self, code: int, x: int, y: int, font: Font = SMALL) -> int:
        """Draws one character, and returns the x of the next."""
        code -= FIRST_CODE
        width = len(font.glyphs[code])
        if code:
            self.flip((self._small if font is SMALL else self._large)[code], x, y, width)
        return x + width + 1

    def letters(self, codes: bytes, x: int, y: int, font: Font = SMALL) -> int:
        """Draws encoded text without allocating, at about a millisecond for eight letters."""
        for code in codes:
            x = self.glyph(code, x, y, font)
        return x

    def text(self, text: str, x: int, y: int, font: Font = SMALL) -> int:
        return self.letters(text.encode(), x, y, font)

    def centred(self, text: str, middle: int, y: int, font: Font = SMALL) -> None:
        self.text(text, middle - (font.width(text) + 1) // 2, y, font)

    def right(self, text: str, right: int, y: int, font: Font = SMALL) -> None:
        self.text(text, right - font.width(text), y, font)
