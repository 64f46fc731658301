"""Words that come and go beside the well: the name of a clear, a new level."""

from core.draw.canvas import Canvas

SHOW_FRAMES = 100  # shared between the pages, where the words outnumber the lines
_MOST = 8
_NONE = b""


class Callouts:
    def __init__(self, canvas: Canvas, left: int, top: int, lines: int) -> None:
        self._canvas = canvas
        self._left = left
        self._top = top
        self.shown = [_NONE] * lines
        self._words = [_NONE] * _MOST
        self._count = self._first = self._frames_left = 0
        self.page_frames = SHOW_FRAMES
        self.busy = False

    def clear(self) -> None:
        self._count = self._first = 0
        self.page_frames = SHOW_FRAMES if len(self.shown) > 1 else SHOW_FRAMES // 2

    def add(self, words: bytes) -> None:
        if self._first >= self._count:
            self._count = self._first = 0
        if self._count < _MOST:
            self._words[self._count] = words
            self._count += 1
        self._frames_left = self.page_frames
        self.busy = True

    def tick(self) -> bool:
        """Lets a frame go by. True if that turns the page."""
        self._frames_left -= 1
        if self._frames_left:
            return False
        self._first += len(self.shown)
        self._frames_left = self.page_frames
        self.busy = self._first < self._count
        return True

    def update(self) -> bool:
        """Wipes or writes one line, if one is out of date."""
        line = 0
        for shown in self.shown:
            index = self._first + line
            wanted = self._words[index] if index < self._count else _NONE
            if shown is not wanted:
                self._canvas.letters(shown or wanted, self._left, self._top + 6 * line)
                self.shown[line] = _NONE if shown else wanted
                return True
            line += 1
        return False
