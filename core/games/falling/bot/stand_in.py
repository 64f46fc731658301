"""A modest player, small enough to load in the middle of a linked game on any board."""

from core.buttons import DOWN, LEFT, RIGHT, UP, A
from core.games.falling.engine import Engine
from core.play.seats import Seat

_WORST = 10000
_GAP = 9  # the cost of each cell that it leaves covered; a row lower is worth 2, a neighbour 1
_MOST_TAPS = 10  # after these, the piece is stuck


class StandIn(Seat):
    """Rates one straight drop a frame, and then taps its way to the best."""

    def __init__(self, game: Engine) -> None:
        self._game = game
        self._frames = game.frames
        self._tried = self._taps = self._state = self._x = 0
        self._least = _WORST

    def action(self) -> int:
        game = self._game
        is_running = game.under_control and game.frames != self._frames
        self._frames = game.frames
        if not is_running:
            self._tried = self._taps = 0
            self._least = _WORST
        elif self._tried < 4 * game.WIDTH:
            self._rate(self._tried // game.WIDTH, self._tried % game.WIDTH)
            self._tried += 1
        elif not game.buttons:
            self._taps += 1
            if self._taps < _MOST_TAPS and game.state != self._state:
                return A
            if self._taps < _MOST_TAPS and game.x != self._x:
                return RIGHT if game.x < self._x else LEFT
            return UP | DOWN
        return 0

    def _rate(self, state: int, x: int) -> None:
        game = self._game
        grid = game.grid
        form = game.POSES[game.shape][state][0]
        if not grid.fits(form, x, game.y):
            return
        y = grid.landing(form, x, game.y)
        cost = -2 * y - form.height
        for row in range(form.height):
            below = form.rows[row + 1] if row + 1 < form.height else 0
            for column in range(form.width):
                if form.rows[row] >> column & 1:
                    cost -= grid.is_blocked(x + column - 1, y + row)
                    cost -= grid.is_blocked(x + column + 1, y + row)
                    if not (below >> column & 1 or grid.is_blocked(x + column, y + row + 1)):
                        cost += _GAP
        if cost < self._least:
            self._least = cost
            self._state = state
            self._x = x
