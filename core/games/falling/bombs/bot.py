"""The bot at Bombs. It plays out the chain for each place that its piece could land."""

from core.buttons import DOWN, LEFT, RIGHT, A, B
from core.games.falling.bombs.minefield import HEIGHT, WIDTH, Minefield
from core.games.falling.bombs.rules import STUCK, Bombs
from core.grid import bit_counts
from core.play.seats import Seat

PLACES_A_SLICE = 3
MOST_TAPS = 10  # after these, the piece is stuck

# What each is worth, found by a cross-entropy search for the fewest pieces over all the stages.
_CELL = 30
_LARGE_BOMB = 73
_HOLE = 16
_ROW_EDGE = -92
_COLUMN_EDGE = -124
_ROW_WITH_HOLES = -168
_BURIED_CELL = -54  # in or under such a row
_WAITING_ROW = 12
_BOMB = 175
_ARMED_ROW = 57  # it has a bomb and no holes
_ROW_OF_STACK = -47
_HALF_ROW_OF_LANDING = -91
_CROWDING = -118  # by the square of how far the stack reaches into the top rows

_TOP_ROWS = 6
_EMPTY_WELL = 1 << 28
_COUNTS = bit_counts(WIDTH)


def worth(field: Minefield) -> int:
    if field.top == HEIGHT:
        return _EMPTY_WELL
    full = field.full
    total = _ROW_OF_STACK * (HEIGHT - field.top) + _CROWDING * max(_TOP_ROWS - field.top, 0) ** 2
    a_cell = _CELL
    covered = above = 0
    for y in range(field.top, HEIGHT):
        row = field.rows[y]
        bombs = field.bombs[y]
        holes = covered & ~row
        if holes:
            a_cell = _CELL + _BURIED_CELL
            total += _ROW_WITH_HOLES + _HOLE * _COUNTS[holes]
        elif bombs:
            total += _ARMED_ROW
        if row == full:
            total += _WAITING_ROW
        total += a_cell * _COUNTS[row] + _BOMB * _COUNTS[bombs]
        total += _LARGE_BOMB * _COUNTS[field.corners[y]]
        total += _ROW_EDGE * (_COUNTS[row ^ (row >> 1 | 1 << WIDTH - 1)] + (~row & 1))
        total += _COLUMN_EDGE * _COUNTS[row ^ above]
        covered |= row
        above = row
    return total + _COLUMN_EDGE * _COUNTS[above ^ full]


def play_out(field: Minefield) -> None:
    """All that happens between a lock and the next piece, at once."""
    while field.light():
        full_rows = field.full_rows()
        while field.blast(full_rows):
            pass
        field.loosen()
        while field.fall():
            pass
    field.merge()


class Sapper(Seat):
    """It presses the same buttons as a person. It looks at one piece, so few puzzles yield."""

    def __init__(self, game: Bombs) -> None:
        self._game = game
        self._field = Minefield()
        self._pressing = 0
        self._begin()

    def action(self) -> int:
        return self._pressing

    def think(self) -> None:
        game = self._game
        self._pressing = 0
        if not game.under_control:
            self._begin()
            if game.phase == STUCK:
                self._pressing = LEFT & ~game.buttons
        elif self._tried < 4 * WIDTH:
            for place in range(self._tried, min(self._tried + PLACES_A_SLICE, 4 * WIDTH)):
                self._try(place // WIDTH, place % WIDTH)
            self._tried += PLACES_A_SLICE
        else:
            self._pressing = self._steer()

    def _begin(self) -> None:
        self._tried = self._taps = self._state = self._x = 0
        self._best = -_EMPTY_WELL

    def _try(self, state: int, x: int) -> None:
        game = self._game
        form = game.POSES[game.shape][state][0]
        if not game.grid.fits(form, x, game.y):
            return
        field = self._field
        field.copy(game.grid)
        y = field.landing(form, x, game.y)
        field.place(form, x, y)
        field.place_bombs(form, game.bombs, state, x, y)
        play_out(field)
        value = worth(field) + _HALF_ROW_OF_LANDING * (2 * (HEIGHT - y) - form.height)
        if value > self._best:
            self._best = value
            self._state = state
            self._x = x

    def _steer(self) -> int:
        game = self._game
        turns = self._state - game.state & 3
        if self._taps == MOST_TAPS or not turns and self._x == game.x:
            return DOWN if game.soft_armed else DOWN & ~game.buttons
        if game.buttons:
            return 0  # a button has to come up before it can go down
        self._taps += 1
        if turns:
            return B if turns == 3 else A
        return RIGHT if game.x < self._x else LEFT
