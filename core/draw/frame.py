"""The 1,024 bytes that the panel shows, and which of them have changed."""

from core.fast import inner_loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

WIDTH = 128
HEIGHT = 64
PAGES = 8  # a page is eight rows of pixels; a byte is one column of a page, bit 0 on top

# Changes are tracked for each third of a page, so that a piece and a score that change together do
# not drag the gap between them over the bus.
_LANE_WIDTH = 43  # a lane's number is page << 2 | third

# The dirty spans are kept in one array: a stack of lanes in the order drawn, then each lane's
# leftmost changed column, then the column past its rightmost (0 where nothing has changed).
_LEFTS = 32
_RIGHTS = 64
_SPANS_SIZE = 96
FEW_SPANS = 6  # enough for a piece and its ghost. A host sends so many at once after a press.

DARK = 0
LIT = 1
INVERT = 2


def _lanes() -> "Iterator[tuple[int, int]]":
    """Where each starts and ends in the pixels."""
    for page in range(0, PAGES * WIDTH, WIDTH):
        for left in range(0, WIDTH, _LANE_WIDTH):
            yield page + left, page + min(left + _LANE_WIDTH, WIDTH)


class Frame:
    """Pixels in the panel's own layout and coordinates. Only clear() and the copies allocate."""

    def __init__(self) -> None:
        self.pixels = bytearray(WIDTH * PAGES)
        self.waiting = 0  # how many spans take_span() has still to give
        self._spans = bytearray(_SPANS_SIZE)

    @inner_loop
    def take_span(self) -> int:
        """An unsent change, as page << 16 | left << 8 | right (exclusive), or 0.

        The newest comes first, so that the answer to a press overtakes whatever was waiting.
        """
        waiting: int = self.waiting
        if not waiting:
            return 0
        self.waiting = waiting - 1
        spans: bytearray = self._spans
        lane = spans[waiting - 1]
        right = spans[_RIGHTS + lane]
        spans[_RIGHTS + lane] = 0
        return lane >> 2 << 16 | spans[_LEFTS + lane] << 8 | right

    def clear(self) -> None:
        pixels = self.pixels
        for page in range(PAGES):
            row = bytes(pixels[page * WIDTH : (page + 1) * WIDTH]).rstrip(b"\0")
            if row:
                self._mark_wide(page, len(row) - len(row.lstrip(b"\0")), len(row))
                pixels[page * WIDTH : page * WIDTH + len(row)] = bytes(len(row))

    def copy(self) -> list[bytearray]:
        """The pixels, a lane at a time, since a crowded heap has no room for them in one piece."""
        return [self.pixels[start:end] for start, end in _lanes()]

    def restore(self, saved: list[bytearray]) -> None:
        """Goes back to an earlier copy."""
        for (start, end), lane in zip(_lanes(), saved):
            if self.pixels[start:end] != lane:
                self.pixels[start:end] = lane
                self.mark(start // WIDTH, start % WIDTH, start % WIDTH + len(lane))

    def flip(self, columns: bytes, x: int, y: int) -> None:
        """Inverts the pixels of a picture up to eight high. Flipping it again takes it away."""
        self.flip_part(columns, 0, len(columns), x, y)

    @inner_loop
    def flip_part(self, columns: bytes | bytearray, first: int, count: int, x: int, y: int) -> None:
        if x < 0 or x + count > WIDTH or y < 0 or y >= HEIGHT:
            raise IndexError
        pixels: bytearray = self.pixels
        page = y >> 3
        shift = y & 7
        at = page * WIDTH
        left = right = lower_left = lower_right = 0  # what changes in this page, and in the next
        for index in range(first, first + count):
            column = columns[index] << shift
            if column & 255:
                pixels[at + x] = pixels[at + x] ^ column & 255
                if not right:
                    left = x
                right = x + 1
            if column > 255:
                if page == PAGES - 1:
                    raise IndexError
                pixels[at + WIDTH + x] = pixels[at + WIDTH + x] ^ column >> 8
                if not lower_right:
                    lower_left = x
                lower_right = x + 1
            x += 1
        if right:
            self.mark(page, left, right)
        if lower_right:
            self.mark(page + 1, lower_left, lower_right)

    @inner_loop
    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        bottom = y + height
        if x < 0 or x + width > WIDTH or y < 0 or bottom > HEIGHT:
            raise IndexError
        pixels: bytearray = self.pixels
        while y < bottom:
            page = y >> 3
            page_end = page * 8 + 8
            if page_end > bottom:
                page_end = bottom
            mask = (1 << page_end - y) - 1 << (y & 7)
            keep = 255 if ink == INVERT else 255 ^ mask
            invert = mask if ink else 0
            left = 0
            right = 0
            start = page * WIDTH
            for at in range(start + x, start + x + width):
                new = pixels[at] & keep ^ invert
                if new != pixels[at]:
                    pixels[at] = new
                    if not right:
                        left = at
                    right = at + 1
            if right:
                self._mark_wide(page, left - start, right - start)
            y = page_end

    def _mark_wide(self, page: int, left: int, right: int) -> None:
        while left < right:
            lane_end = min((left // _LANE_WIDTH + 1) * _LANE_WIDTH, right)
            self.mark(page, left, lane_end)
            left = lane_end

    @inner_loop
    def mark(self, page: int, left: int, right: int) -> None:
        """Notes that these columns of a page have changed."""
        spans: bytearray = self._spans
        lane = page << 2 | left // _LANE_WIDTH
        waiting: int = self.waiting
        if spans[_RIGHTS + lane]:
            if waiting > FEW_SPANS:  # it goes back to the top of the stack
                above = lane
                while spans[waiting - 1] != lane:
                    waiting -= 1
                    below = spans[waiting]
                    spans[waiting] = above
                    above = below
                spans[waiting - 1] = above
            if left < spans[_LEFTS + lane]:
                spans[_LEFTS + lane] = left
            if right > spans[_RIGHTS + lane]:
                spans[_RIGHTS + lane] = right
        else:
            spans[_LEFTS + lane] = left
            spans[_RIGHTS + lane] = right
            spans[waiting] = lane
            self.waiting = waiting + 1
