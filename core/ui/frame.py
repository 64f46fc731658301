"""The 1,024 bytes that the panel shows, and which of them have changed."""

WIDTH = 128
HEIGHT = 64
PAGES = 8  # a page is eight rows of pixels; a byte is one column of a page, bit 0 on top

# Changes are tracked for each third of a page, so that a piece and a score that change together do
# not drag the gap between them over the bus.
_LANES = 3
_LANE_WIDTH = 43

DARK = 0
LIT = 1
INVERT = 2


class Frame:
    """Pixels in the panel's own layout and coordinates. Only clear() and restore() allocate."""

    def __init__(self) -> None:
        self.pixels = bytearray(WIDTH * PAGES)
        self.waiting = 0  # how many spans take_span() has still to give
        self._lefts = bytearray(PAGES * _LANES)
        self._rights = bytearray(PAGES * _LANES)  # 0 where a lane is unchanged
        self._queue = bytearray(32)  # a ring of the changed lanes, in the order drawn
        self._head = 0

    def take_span(self) -> int:
        """The oldest unsent change, as page << 16 | left << 8 | right (exclusive), or 0."""
        if not self.waiting:
            return 0
        self.waiting -= 1
        head = self._head
        self._head = head + 1 & 31
        lane = self._queue[head]
        rights = self._rights
        span = lane // _LANES << 16 | self._lefts[lane] << 8 | rights[lane]
        rights[lane] = 0
        return span

    def mark_all(self) -> None:
        """Has everything sent again, for a panel that has lost its memory."""
        for page in range(PAGES):
            self._mark_wide(page, 0, WIDTH)

    def clear(self) -> None:
        pixels = self.pixels
        for page in range(PAGES):
            row = bytes(pixels[page * WIDTH : (page + 1) * WIDTH]).rstrip(b"\0")
            if row:
                self._mark_wide(page, len(row) - len(row.lstrip(b"\0")), len(row))
                pixels[page * WIDTH : page * WIDTH + len(row)] = bytes(len(row))

    def restore(self, saved: bytes) -> None:
        """Goes back to an earlier copy of the pixels."""
        for page in range(PAGES):
            for left in range(0, WIDTH, _LANE_WIDTH):
                right = min(left + _LANE_WIDTH, WIDTH)
                lane = saved[page * WIDTH + left : page * WIDTH + right]
                if self.pixels[page * WIDTH + left : page * WIDTH + right] != lane:
                    self.pixels[page * WIDTH + left : page * WIDTH + right] = lane
                    self._mark(page, left, right)

    def flip(self, columns: bytes, x: int, y: int) -> None:
        """Inverts the pixels of a picture up to eight high. Flipping it again takes it away."""
        pixels = self.pixels
        page = y >> 3
        shift = y & 7
        at = page * WIDTH + x
        reach = 0
        for column in columns:
            column <<= shift
            reach |= column
            pixels[at] ^= column & 255
            if column > 255:
                pixels[at + WIDTH] ^= column >> 8
            at += 1
        right = x + len(columns)
        if reach & 255:
            self._mark(page, x, right)
        if reach > 255:
            self._mark(page + 1, x, right)

    def fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        pixels = self.pixels
        bottom = y + height
        while y < bottom:
            page = y >> 3
            page_end = min(page * 8 + 8, bottom)
            mask = (1 << page_end - y) - 1 << (y & 7)
            keep = 255 if ink == INVERT else 255 ^ mask
            invert = mask if ink else 0
            left = right = 0
            start = page * WIDTH
            for at in range(start + x, start + x + width):
                old = pixels[at]
                new = old & keep ^ invert
                if new != old:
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
            self._mark(page, left, lane_end)
            left = lane_end

    def _mark(self, page: int, left: int, right: int) -> None:
        lane = page * _LANES + left // _LANE_WIDTH
        rights = self._rights
        if rights[lane]:
            if left < self._lefts[lane]:
                self._lefts[lane] = left
            if right > rights[lane]:
                rights[lane] = right
        else:
            self._lefts[lane] = left
            rights[lane] = right
            self._queue[self._head + self.waiting & 31] = lane
            self.waiting += 1
