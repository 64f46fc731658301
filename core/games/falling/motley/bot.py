"""The bot at Motley: a beam search over the order and the places of all that is left of the set."""

from core.buttons import LEFT, RIGHT, SELECT, UP, A, B
from core.games.falling.bot.judge import WORST, Judge
from core.games.falling.bot.weights import Weights
from core.games.falling.motley.rules import CLASH_ROWS, SET_SIZE, TAKEN, Motley
from core.grid import Grid
from core.pieces import FORMS
from core.play.seats import Seat

BEAM = 6  # plans that are kept at each depth
_SLICE = 900  # of work in a frame, in the judge's units
_COPY_WORK = 120
_TRY_WORK = 12
_MOST_TAPS = 16  # after these, the piece is stuck
_HEIGHT = Motley.HEIGHT

# Tuned by the cross-entropy method. The stack is judged as a plan leaves it.
_STACK = Weights(row_changes=38, column_changes=89, holes=46, holed_rows=11, burial=22, wells=25)
# These add up, move by move.
_LANDING = 26  # a half row from the floor to the middle of the piece
_LINE = -117
_CLASH = 800
_TWIN = -87  # each other piece of its colour that is still on offer
_WIDTH = -7  # a column
_AT_WALL = 41
_NEAR_RIM = 129  # a row, within the top four
_SHAPE_COSTS = (0, 0, 7, -14, -52, -52, 38)


class _Plan:
    """Moves, and the stack that they leave. The solid rows are counted, and not in the grid."""

    def __init__(self) -> None:
        self.grid = Grid(Motley.WIDTH, _HEIGHT, Motley.PLANES)
        self.moves = [0] * SET_SIZE  # shape << 9 | state << 7 | x << 4 | y
        self.left = self.solid = self.cost = 0  # `left` has a bit for each shape still on offer
        self.key = 0  # the same for the same moves in any order

    def copy(self, grid: Grid, down: int) -> None:
        """Takes another grid's cells, that many rows lower."""
        own = self.grid
        top = grid.top + down
        for y in range(min(own.top, top), _HEIGHT):
            own.rows[y] = grid.rows[y - down] if y >= top else 0
            for colour in range(Motley.PLANES):
                own.planes[colour][y] = grid.planes[colour][y - down] if y >= top else 0
        own.top = top


class Planner:
    """Searches in slices, and allocates nothing. Once it is done, `moves` has `depth` of them."""

    def __init__(self, game: Motley) -> None:
        self._game = game
        self._plans = [_Plan() for _ in range(BEAM)]
        self._children = [_Plan() for _ in range(BEAM)]
        # The best ways to go on, best first: total cost, cost of the moves, key, plan, move, clash.
        self._options = [[0] * 6 for _ in range(BEAM)]
        self._judge = Judge(self._plans[0].grid)
        self._barred = [0] * _HEIGHT  # by row, where the shape's colour may not go
        self.moves = self._plans[0].moves
        self.is_done = True
        self.depth = self._beam = self._count = self._found = self._made = 0
        self._plan = self._shape = self._state = self._base = 0

    def begin(self, beam: int) -> None:
        game = self._game
        plan = self._plans[0]
        plan.copy(game.grid, game.solid)
        plan.solid = game.solid
        plan.left = plan.cost = plan.key = 0
        for shape in range(SET_SIZE):
            if game.offer[shape] != TAKEN:
                plan.left |= 1 << shape
        self._beam = beam
        self._count = 1
        self.depth = self._found = self._made = self._plan = self._shape = self._state = 0
        self.is_done = False

    def advance(self) -> None:
        self._judge.work = 0
        while self._judge.work < _SLICE and not self.is_done:
            if self._plan < self._count:
                self._try_next()
            elif self._made < self._found:
                self._make_child()
            else:
                self._go_deeper()

    def _try_next(self) -> None:
        """One orientation of one shape, on one plan."""
        plan = self._plans[self._plan]
        shape = self._shape
        judge = self._judge
        if not (shape or self._state):
            judge.grid = plan.grid
            judge.find_tops()
            judge.survey(_STACK)
        if plan.left >> shape & 1:
            if not self._state:
                self._take_up(plan, shape)
            self._try_columns(plan, shape, self._state)
            self._state = (self._state + 1) % len(FORMS[shape])
        if not self._state:
            self._shape = (shape + 1) % SET_SIZE
            if not self._shape:
                self._plan += 1

    def _take_up(self, plan: _Plan, shape: int) -> None:
        """Works out what is the same for every place of a shape."""
        offer = self._game.offer
        own = plan.grid.planes[offer[shape]]
        above = 0
        for y in range(_HEIGHT):
            near = above | own[y] | (own[y + 1] if y < _HEIGHT - 1 else 0)
            self._barred[y] = near | near << 1 | near >> 1
            above = own[y]
        self._base = plan.cost + _SHAPE_COSTS[shape]
        for other in range(SET_SIZE):
            if other != shape and plan.left >> other & 1 and offer[other] == offer[shape]:
                self._base += _TWIN
        self._judge.work += _COPY_WORK // 2

    def _try_columns(self, plan: _Plan, shape: int, state: int) -> None:
        judge = self._judge
        rows = plan.grid.rows
        barred = self._barred
        form = FORMS[shape][state]
        last = Motley.WIDTH - form.width
        for x in range(last + 1):
            judge.work += _TRY_WORK
            y = row = judge.rest(form, x)
            room = y - plan.solid
            if room < Motley.HIDDEN_ROWS:
                continue
            cost = self._base + _LANDING * (2 * (_HEIGHT - y) - form.height) + _WIDTH * form.width
            clash = 0
            for mask in form.rows:
                if barred[row] & mask << x:
                    clash = 1
                if rows[row] | mask << x == plan.grid.full:
                    cost += _LINE
                row += 1
            cost += _CLASH * clash + _NEAR_RIM * max(4 - room, 0)
            if x == 0 or x == last:
                cost += _AT_WALL
            to_beat = self._options[self._beam - 1][0] if self._found == self._beam else WORST
            if cost < to_beat:  # the stack can only add to it
                total = cost + judge.cost(form, x, y, -WORST)
                if total < to_beat:
                    self._keep(total, cost, shape << 9 | state << 7 | x << 4 | y, clash)

    def _keep(self, total: int, cost: int, move: int, clash: int) -> None:
        options = self._options
        key = self._plans[self._plan].key + move * move % 65521
        for index in range(self._found):
            if options[index][2] == key:
                return
        index = min(self._found, self._beam - 1)
        self._found = index + 1
        option = options[index]
        while index and options[index - 1][0] > total:
            options[index] = options[index - 1]
            index -= 1
        options[index] = option
        option[0] = total
        option[1] = cost
        option[2] = key
        option[3] = self._plan
        option[4] = move
        option[5] = clash

    def _make_child(self) -> None:
        child = self._children[self._made]
        _, child.cost, child.key, parent, move, clash = self._options[self._made]
        self._made += 1
        plan = self._plans[parent]
        child.copy(plan.grid, 0)
        for depth in range(self.depth):
            child.moves[depth] = plan.moves[depth]
        child.moves[self.depth] = move
        shape = move >> 9
        child.left = plan.left ^ 1 << shape
        child.solid = plan.solid + clash * CLASH_ROWS
        form = FORMS[shape][move >> 7 & 3]
        x = move >> 4 & 7
        y = move & 15
        grid = child.grid
        grid.place(form, x, y)
        for row in range(form.height):
            grid.planes[self._game.offer[shape]][y + row] |= form.rows[row] << x
        if grid.count_full(y, form.height):
            grid.clear_full()
        self._judge.work += 2 * _COPY_WORK

    def _go_deeper(self) -> None:
        if self._found:
            self._plans, self._children = self._children, self._plans
            self.depth += 1
        self.moves = self._plans[0].moves
        self.is_done = not (self._found and self._plans[0].left)
        self._count = self._found
        self._found = self._made = self._plan = 0


class MotleyPilot(Seat):
    """Plans, then presses a person's buttons. It plans again if a piece goes astray."""

    def __init__(self, game: Motley, beam: int = BEAM) -> None:
        self._game = game
        self._beam = beam
        self._planner = Planner(game)
        self._pieces = game.pieces
        self._next = -1  # which move of the plan is being played, if there is a plan
        self._pressing = self._taps = 0

    def action(self) -> int:
        return self._pressing

    def think(self) -> None:
        game = self._game
        planner = self._planner
        if game.pieces != self._pieces:
            went_well = game.pieces == self._pieces + 1 and self._has_move() and not self._moves()
            self._next = self._next + 1 if went_well and self._next + 1 < planner.depth else -1
            self._pieces = game.pieces
            self._taps = 0
        self._pressing = 0
        if not game.under_control:
            return
        if self._next < 0:
            self._next = 0
            affordable = game.row_frames() // 4 + 1 if game.real_time else BEAM
            planner.begin(min(affordable, self._beam))
        elif not planner.is_done:
            planner.advance()
        elif not game.buttons:
            self._taps += 1
            self._pressing = self._has_move() and self._taps < _MOST_TAPS and self._moves() or UP

    def _has_move(self) -> bool:
        return self._planner.is_done and 0 <= self._next < self._planner.depth

    def _moves(self) -> int:
        """The buttons that take the piece a step nearer to the plan."""
        game = self._game
        move = self._planner.moves[self._next]
        if game.shape != move >> 9:
            return SELECT
        state = move >> 7 & 3
        if game.form is not FORMS[game.shape][state]:
            return B if state - game.state & 3 == 3 else A
        x = move >> 4 & 7
        return RIGHT if game.x < x else LEFT if game.x > x else 0
