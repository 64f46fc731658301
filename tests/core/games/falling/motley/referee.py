"""Motley's rules once more, a cell at a time, and ways to set a game up."""

from core.buttons import UP
from core.games.falling.motley.rules import TAKEN, Motley
from core.pieces import SHAPES
from tests.core.games.falling.hands import next_piece

WIDTH, HEIGHT, SOLID = 8, 12, "="


class Referee:
    """Is told where each piece locks, and works out the rest. Row 0 is above the rim."""

    def __init__(self):
        self.cells = {}
        self.score = self.lines = self.locks = self.streak = 0
        self.level = 1
        self.clean = True
        self.met = set()

    def row(self, y):
        return [self.cells.get((x, y)) for x in range(WIDTH)]

    def lock(self, piece, colour):
        assert not piece & self.cells.keys()
        own = {cell for cell, kind in self.cells.items() if kind == colour}
        pairs = [(a, b) for a in piece for b in own if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1]
        self.met = {cell for pair in pairs for cell in pair}
        self.cells |= dict.fromkeys(piece, colour)
        self.locks += 1
        self.clear()
        if self.met:
            self.clean, self.streak = False, 0
        if self.met and not self.is_out():
            self.cells = {(x, y - 2): kind for (x, y), kind in self.cells.items()}
            self.cells |= {(x, HEIGHT - up): SOLID for x in range(WIDTH) for up in (1, 2)}
        if self.locks % 7 == 0 and not self.is_out():
            self.end_set()

    def clear(self):
        full = [y for y in range(HEIGHT) if not {None, SOLID} & set(self.row(y))]
        points = (0, 100, 300, 600, 1000)[len(full)]
        points += 500 * sum(len(set(self.row(y))) == 5 for y in full)
        self.score += points * self.level
        self.lines += len(full)
        self.level = min(1 + self.lines // 10, 15)
        for y in full:
            self.remove(y)

    def end_set(self):
        if self.clean:
            self.streak += 1
            self.score += 200 * min(self.streak, 5) * self.level
            self.remove(HEIGHT - 1)
            self.remove(HEIGHT - 1)
        self.clean = True

    def remove(self, row):
        self.cells = {(x, y + (y < row)): kind for (x, y), kind in self.cells.items() if y != row}

    def is_out(self):
        return any(y < 1 for _, y in self.cells)


def marked(rows):
    return {(x, y) for y, row in enumerate(rows) for x in range(WIDTH) if row >> x & 1}


def cells_of(game):
    cells = dict.fromkeys(marked(game.grid.rows), SOLID)
    for colour, plane in enumerate(game.grid.planes):
        cells |= dict.fromkeys(marked(plane), colour)
    return cells


def picture_of(game):
    cells = cells_of(game)
    return " ".join(
        "".join(str(cells.get((x, y), ".")) for x in range(WIDTH))
        for y in range(game.grid.top, HEIGHT)
    )


def game_with(picture="", offer="L0 J1 I2 O3 Z4 S0 T1", **options):
    """The picture is the bottom rows: digits are colours, and = is solid."""
    game = Motley(1, options)
    lines = [""] * (HEIGHT - len(picture.split())) + picture.split()

    def masks(marks):
        return [sum(1 << x for x, mark in enumerate(line) if mark in marks) for line in lines]

    game.grid.restore(["rows", masks("01234="), "planes", [masks(mark) for mark in "01234"]])
    game.solid = lines.count(SOLID * WIDTH)
    colours = dict(offer.split())
    game.offer[:] = bytes(int(colours.get(letter, TAKEN)) for letter in SHAPES)
    game.pieces = 7 - len(colours)
    game.spawn(0)
    return game


def drop_at(game, x, turns=0):
    """Drops the piece in play with its left at x, and goes on to the next."""
    for _ in range(turns):
        game.rotate(1)
    game.x = x
    game.step(UP)
    next_piece(game)
    return game
