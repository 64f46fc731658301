"""Pit cell by cell, with sets of (x, y, z) and no tables, to check the fast code against."""

from fractions import Fraction

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.pit import pieces

FRAMES_A_TICK = 60 / Fraction("18.2065")
TICKS = (100, 63, 40, 25, 16, 10, 6, 4, 3, 2, 1)
K = dict(zip(range(6, 19), (135, 125, 110, 105, 100, 95, 90, 90, 85, 85, 80, 80, 75), strict=True))
MOVES = {LEFT: (-1, 0, 0), RIGHT: (1, 0, 0), UP: (0, -1, 0), DOWN: (0, 1, 0)}
TURNS = {
    B | RIGHT: lambda x, y, z: (-y, x, z),
    B | LEFT: lambda x, y, z: (y, -x, z),
    B | UP: lambda x, y, z: (x, -z, y),
    B | DOWN: lambda x, y, z: (x, z, -y),
    SELECT | LEFT: lambda x, y, z: (-z, y, x),
    SELECT | RIGHT: lambda x, y, z: (z, y, -x),
}


def cells(text):
    return frozenset(tuple(map(int, cell)) for cell in text.split())


def moved(body, by):
    return frozenset(tuple(a + b for a, b in zip(cell, by, strict=True)) for cell in body)


def normal(body):
    return moved(body, [-min(axis) for axis in zip(*body, strict=True)])


def orientations(body):
    found = [normal(body)]
    for each in found:
        found += {normal({turn(*cell) for cell in each}) for turn in TURNS.values()} - set(found)
    return frozenset(found)


def listed(which, side):
    """Each piece that is dealt, as its cells and its weight."""
    texts = pieces._PIECES[pieces._FIRST[which] : pieces._LAST[which]]
    every = [(cells(text[:-2].decode()), int(text[-2:])) for text in texts]
    return [(body, weight) for body, weight in every if max(map(max, body)) < side]


def piece_of(game):
    """The fast game's falling piece, as cells."""
    cubes = [game.spot.cube(number) for number in range(game.spot.piece.cubes)]
    return frozenset((cube % 32 % game.side, cube % 32 // game.side, cube // 32) for cube in cubes)


def stack_of(game):
    side = game.side
    return {
        (bit % side, bit // side, z)
        for z, layer in enumerate(game.layers)
        for bit in range(side * side)
        if layer >> bit & 1
    }


class Referee:
    """It is told which piece comes and when, and then each frame's one press, if any."""

    def __init__(self, side, depth, which, level):
        self.room = (side, side, depth)
        self.pieces = listed(which, side)
        self.set_factor = (1, 2, 4)[which]
        self.first_level = self.level = level
        self.stack = set()
        self.body = None
        self.score = self.cubes = self.layers = 0

    def enter(self, shape):
        body, self.weight = self.pieces[shape]
        lift = self.room[2] - 1 - max(z for _, _, z in body)
        self.body = moved(body, (0, 0, lift))
        self.pivot = (Fraction(1, 2), Fraction(1, 2), lift + Fraction(1, 2))
        self.time_left = TICKS[self.level] * FRAMES_A_TICK
        self.height = 0
        self.sliding = False
        return not self.body & self.stack

    def frame(self, press):
        if press in MOVES:
            self.move(MOVES[press])
        elif press in TURNS:
            self.turn(TURNS[press])
        elif press == A:
            self.drop()
            return
        self.time_left -= 1
        if self.time_left <= 0:
            self.time_left += TICKS[self.level] * FRAMES_A_TICK
            self.sliding = False
            if not self.move((0, 0, -1)):
                self.lock()

    def drop(self):
        if self.sliding:
            self.time_left = max(self.time_left - 1, 0)
        else:
            self.height = max(self.height, *(z for _, _, z in self.body))
            self.time_left = 4 * FRAMES_A_TICK
        self.sliding = True
        while self.move((0, 0, -1)):
            pass

    def move(self, by, body=None):
        body = moved(body or self.body, by)
        inside = all(0 <= cell[axis] < self.room[axis] for cell in body for axis in range(3))
        if not inside or body & self.stack:
            return False
        self.body = body
        (self.pivot,) = moved([self.pivot], by)
        return True

    def turn(self, turn):
        around = moved(self.body, [-part for part in self.pivot])
        body = moved({turn(*cell) for cell in around}, self.pivot)
        axes = zip(zip(*body, strict=True), self.room, strict=True)
        self.move([max(-min(axis), 0) + min(room - 1 - max(axis), 0) for axis, room in axes], body)

    def lock(self):
        side, _, depth = self.room
        self.stack |= self.body
        heights = [z for _, _, z in self.stack]
        full = {z for z in heights if heights.count(z) == side * side}
        self.stack = {
            (x, y, z - sum(gone < z for gone in full)) for x, y, z in self.stack if z not in full
        }
        n, x, k, s = len(full), 2 * side, K[depth], self.set_factor
        level = (self.level + 1) * (self.level + 17)
        a = (n * n * x * level + 150 * n) * k * s // 200
        b = 0 if self.stack else s * level * k * x // 62
        c = 8 * self.weight * level * (12 * self.height + depth) // (depth * depth) // 40
        self.score += (a + b + c) // 2 + 1
        self.layers += n
        self.cubes += len(self.body)
        self.level = max(self.first_level, min(self.cubes // (15 * x), 10))
        self.body = None
