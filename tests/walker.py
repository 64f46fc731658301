"""Finds its way about an emulated handheld as a player does: by reading the display."""

from functools import cache, lru_cache
from itertools import product

from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.draw.canvas import Canvas
from core.draw.font import LARGE, SMALL
from core.draw.frame import HEIGHT, WIDTH, Frame

# Buttons and seconds, which over and over bring a game to an end.
ROUNDS = {
    "CLASSIC": ((UP, 0.03),),
    "MODERN": ((UP, 0.03),),
    "BOMBS": ((LEFT, 0.03), (A, 0.03), (DOWN, 0.7)),
    "MOTLEY": ((DOWN, 0.05), (LEFT, 0.03), (A, 0.03), (UP, 0.03)),
    "SACKSON": ((A, 0.03),),
    "PIT": ((LEFT, 0.03), (A, 0.4)),
    "RACE": ((A, 0.03), (0, 0.8), (DOWN, 1), (A, 0.03)),
}
_DIGITS = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


@lru_cache(4)
def _rows(pixels):
    """Each row of pixels as a number, whose lowest bit is the leftmost."""
    pages = [pixels[at : at + WIDTH][::-1] for at in range(0, len(pixels), WIDTH)]
    return [int(pages[y // 8].translate(_DIGITS[y % 8]), 2) for y in range(HEIGHT)]


@cache
def _picture(text, font):
    canvas = Canvas(Frame())
    width = canvas.text(text, 0, 0, font) - 1
    return width, _rows(bytes(canvas.frame.pixels))[: font.height]


def places(pixels, text):
    """Each x and y at which a landscape screen has the text, in either font."""
    rows, found = _rows(pixels), []
    for font in (SMALL, LARGE):
        width, picture = _picture(text, font)
        for y in range(HEIGHT - font.height + 1):
            fitting = (1 << max(WIDTH - width + 1, 0)) - 1  # a bit for each x
            for down, right in product(range(font.height), range(width)):
                row = rows[y + down] >> right
                fitting &= row if picture[down] >> right & 1 else ~row
                if not fitting:
                    break
            else:
                found += [(x, y) for x in range(WIDTH) if fitting >> x & 1]
    return found


class Walker:
    """`run` moves time on, where other handhelds must move with this one."""

    def __init__(self, board, run=None):
        self.board = board
        self.run = run or board.run

    def sees(self, *texts):
        """Any of them, once nothing is loading."""
        pixels = self.board.pixels
        return any(places(pixels, text) for text in texts) and not places(pixels, "LOADING")

    def points_at(self, label):
        pointers = [y for x, y in places(self.board.pixels, ">") if not x]
        rows = [y for x, y in places(self.board.pixels, label) if x == 6]
        return any(0 <= pointer - row <= 1 for pointer in pointers for row in rows)

    def until(self, done, act=None, limit=15):
        board = self.board
        end = board.now + limit
        while not done():
            assert "Error" not in board.console, board.console[-1200:]
            assert not self.sees("NOTICE", "PRESS TO RESTART") and board.now < end, self.picture()
            if act:
                act()
            self.run(0.03)

    def wait_for(self, *texts, **how):
        self.until(lambda: self.sees(*texts), **how)
        self.settle()

    def settle(self):
        """Until all of a new screen has been sent."""
        before = None
        while before != self.board.pixels:
            before = self.board.pixels
            self.run(0.06)

    def tap(self, button, seconds=0.15):
        """By default it outlasts a save, during which a board cannot see its buttons."""
        self.board.tap_at(self.board.now, button, seconds)
        self.run(seconds + 0.05)

    def press(self, button):
        """Waits for the screen to answer."""
        before = self.board.pixels
        if button == B and self.board.profile["buttons"][5] is None:
            self.tap(A, 0.5)
        else:
            self.tap(button)
        self.until(lambda: self.board.pixels != before)
        self.settle()

    def pick(self, label):
        self.until(lambda: self.points_at(label), lambda: self.press(DOWN))
        self.tap(A)

    def wait_to_leave(self, *texts):
        self.until(lambda: not any(places(self.board.pixels, t) for t in ("LOADING", *texts)))

    def open_setup(self, game, mode):
        """From the main menu."""
        self.pick(game.title)
        self.wait_for("SET")
        if len(game.modes) > 1:
            self.until(lambda: self._has_chosen(mode), lambda: self.press(RIGHT))

    def start(self, game, mode):
        """From the main menu, with no game stored."""
        self.open_setup(game, mode)
        self.tap(A)
        self.until(lambda: not self.sees("SET"))
        self.run(0.2)
        if self.sees("FIRST GAME"):
            self.pick("PLAY")
        self.wait_to_leave("FIRST GAME")

    def play_a_round(self, game, unless=()):
        for button, seconds in ROUNDS[game.title]:
            if not self.sees(*unless):
                self.tap(button, seconds)

    def picture(self):
        rows = _rows(self.board.pixels)
        return "".join(
            "\n" + "".join(" ▀▄█"[top >> x & 1 | (under >> x & 1) << 1] for x in range(WIDTH))
            for top, under in zip(rows[::2], rows[1::2], strict=True)
        )

    def _has_chosen(self, mode):
        rows = {y for _, y in places(self.board.pixels, "MODE")}
        return any(y in rows for _, y in places(self.board.pixels, mode.title))
