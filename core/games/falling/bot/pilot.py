"""A player of the falling game that presses the same buttons as a person."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.falling.bot.search import DONE, Search
from core.games.falling.bot.strengths import STRENGTHS
from core.games.falling.engine import NO_SHAPE, SPAWN_COLUMN, Engine
from core.games.falling.events import LOCKED, RESTACKED, SPAWNED
from core.state import Stateful

TOP_STRENGTH = 4
THINKING_FRAMES = 18  # about as long as a search takes
BUSY = LOCKED | RESTACKED | SPAWNED  # these frames have much to draw, and no time for a slice
MOST_TAPS = 8  # after these, the piece is stuck


class Pilot(Stateful):
    """A frame is game.step(pilot.buttons()) and then pilot.think().

    While its hands steer one piece, it searches for the next on the stack that it expects.
    """

    FIELDS = ("search", "pressing", "planned", "swap", "state", "column", "taps", "resting")

    def __init__(self, game: Engine, strength: int = TOP_STRENGTH, seed: int = 0) -> None:
        self.game = game
        self.strength = STRENGTHS[strength]
        # In a race, holding does not pay: a choice of two takes twice as long to make.
        self.holds = self.strength.builds_to > 0 and not game.timed
        self.search = Search(game, self.strength, seed)
        self.pressing = 0
        self.planned = False  # the piece in play has somewhere to go: swap, state and column
        self.swap = False
        self.state = self.column = self.taps = 0
        self.resting = self.strength.reaction

    def buttons(self) -> int:
        return self.pressing

    def think(self) -> None:
        game = self.game
        self.search.new_slice()
        if game.under_control and not self.planned:
            self._plan()
        if self.search.stage != DONE and not game.events & BUSY:
            self.search.advance()
        if not game.under_control:
            self.planned = False
            self.pressing = 0
            self.resting = self.strength.reaction
        elif self.resting:
            self.resting -= 1
            self.pressing = 0
        else:
            self.pressing = self._steer()

    def _plan(self) -> None:
        """Takes the search's answer, if it has one and things turned out as it expected."""
        game = self.game
        search = self.search
        spare = game.held_shape if game.may_hold else NO_SHAPE
        if not (
            search.shape == game.shape
            and search.spare == spare
            and search.grid.rows == game.grid.rows
        ):
            search.copy_well()
            search.begin(game.shape, spare, max(self.strength.reaction, THINKING_FRAMES))
        elif search.stage == DONE and not self._must_fill_hold():
            self.planned = True
            self.swap = search.swap
            self.state = search.state
            self.column = search.column
            self.taps = 0
            if game.previews:
                search.imagine_answer()
                spare = game.shape if self.swap else game.held_shape
                search.begin(game.queue[0], spare, self.strength.reaction)

    def _must_fill_hold(self) -> bool:
        """The first piece goes into hold unseen, so that there are always two to pick from."""
        return self.holds and self.game.may_hold and self.game.held_shape == NO_SHAPE

    def _steer(self) -> int:
        game = self.game
        if not self.planned:
            return SELECT & ~game.buttons if self._must_fill_hold() else 0
        moves = self._moves()
        if moves and self.taps < MOST_TAPS:
            if moves & game.buttons:
                return 0  # a button has to come up before it can go down
            self.taps += 1
            self.resting = self.strength.pause
            return moves
        if self.search.stage != DONE and game.rows_fallen(THINKING_FRAMES):
            return 0  # the next piece would fall while there was no plan for it
        return DOWN if game.strict else UP & ~game.buttons

    def _moves(self) -> int:
        """The buttons that take the piece a step nearer to the plan."""
        game = self.game
        if self.swap and game.may_hold:
            moves = SELECT
            turns = self.state
            column = SPAWN_COLUMN
        else:
            moves = 0
            turns = self.state - game.state & 3
            column = game.x - game.POSES[game.shape][game.state][1]
        if turns:
            moves |= B if turns == 3 else A
        if column != self.column:
            moves |= RIGHT if column < self.column else LEFT
        return moves
