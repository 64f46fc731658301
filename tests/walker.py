"""Finds its way about an emulated handheld as a player does: by reading the display."""

from functools import cache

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


def _columns(pixels):
    return [int.from_bytes(pixels[x::WIDTH], "little") for x in range(WIDTH)]


@cache
def _picture(text, font):
    canvas = Canvas(Frame())
    width = canvas.text(text, 0, 0, font) - 1
    return _columns(canvas.frame.pixels)[:width]


def places(pixels, text):
    """Each x and y at which a landscape screen has the text, in either font."""
    columns = _columns(pixels)
    return [
        (x, y)
        for font in (SMALL, LARGE)
        for picture, mask in [(_picture(text, font), (1 << font.height) - 1)]
        for y in range(HEIGHT - font.height + 1)
        for x in range(WIDTH - len(picture) + 1)
        if columns[x] >> y & mask == picture[0]
        and all(columns[x + at] >> y & mask == bits for at, bits in enumerate(picture))
    ]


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
        columns = _columns(self.board.pixels)
        rows = ("".join(" ▀▄█"[bits >> y & 3] for bits in columns) for y in range(0, HEIGHT, 2))
        return "\n" + "\n".join(rows)

    def _has_chosen(self, mode):
        rows = {y for _, y in places(self.board.pixels, "MODE")}
        return any(y in rows for _, y in places(self.board.pixels, mode.title))
