"""A bot at Race. It has hands: it takes time to reach, to look, and to carry a piece."""

from core.games.table.board import SKY, Board
from core.games.table.bot.costs import cells_on_board, packing_cost
from core.games.table.bot.search import MOVE_MASK, Search
from core.games.table.moves import NOTHING, form_of, make_move, turn_of, x_of, y_of
from core.games.table.race.rules import Race, covers_top_row, open_columns
from core.pieces import Form
from core.play.rules import EASY, HARD, MEDIUM
from core.state import Stateful

REACH = 42  # frames to get a piece, for bots and people alike

# For each level: frames to look at a piece, frames for each step of its hand, and blur.
_LEVELS = {EASY: (90, 20, 300), MEDIUM: (45, 12, 100), HARD: (16, 5, 20)}
_CENTRE = 3
_WINNING = -2000
_LOSING = 20000
_RUSH_ROW = 200


def arrival(board: Board, piece: int) -> int:
    """Where a piece that has just been grabbed hovers: top centre, clear of the pile."""
    y = min(SKY, board.landing(form_of(piece), _CENTRE, 0))
    return make_move(piece, 0, _CENTRE, y)


class Racer(Stateful):
    FIELDS = ("search", "held", "wait", "thinking", "rushing", "expects_win")

    def __init__(self, game: Race, player: int, level: int, seed: int) -> None:
        self._game = game
        self._player = player
        self._level = level
        self._look, self._pace, self._blur = _LEVELS[level]
        self._cost = self._spot_cost  # bound once, since binding allocates
        self._lead = 0
        self.search = Search(open_columns, seed ^ (player + 1) * 7919)
        self.held = NOTHING  # the piece in hand, and where it hovers
        self.wait = REACH + self.search.chance.below(self._look)
        self.thinking = self.rushing = self.expects_win = False

    def step(self) -> bool:
        """One frame. True if the hand did anything."""
        if self.wait:
            self.wait -= 1
            return False
        if self.thinking or self._game.over:
            return False
        if self.held == NOTHING:
            self._grab()
        else:
            self._carry(self.search.best[0] & MOVE_MASK)
        return True

    def think(self) -> None:
        """One slice of looking for a spot. Only for a racer who is `thinking`."""
        self._lead = self._game.lead(self._player)
        if self.search.advance(self._game.boards[self._player], self._cost):
            self.thinking = False
            self.expects_win = self._wins(self.search.best[0] & MOVE_MASK)

    def _grab(self) -> None:
        if self._game.can_grab(self._player):
            self._game.grab(self._player)
            self.held = arrival(
                self._game.boards[self._player], self._game.hands[self._player].piece
            )
            self._start_thinking()

    def _start_thinking(self) -> None:
        self.search.start(self.held, self._blur)
        self.thinking = True
        self.rushing = self._level == HARD and self._game.lead(self._player) > 0
        self.wait = self._look + self.search.chance.below(self._look)

    def _spot_cost(self, board: Board, form: Form, x: int, y: int) -> int:
        if covers_top_row(y):
            covered = cells_on_board(form, y)
            return (_WINNING if self._lead + covered > 0 else _LOSING) - covered * _RUSH_ROW
        return y * _RUSH_ROW if self.rushing else packing_cost(board, form, x, y)

    def _wins(self, move: int) -> bool:
        covered = cells_on_board(form_of(move), y_of(move))
        return covers_top_row(y_of(move)) and self._game.lead(self._player) + covered > 0

    def _carry(self, target: int) -> None:
        held = self.held
        game = self._game
        if self.expects_win and not self._wins(target):
            self._start_thinking()  # an opponent has caught up
        elif game.can_unload(self._player) and self._is_awkward(target):
            game.unload(self._player, self._victim())
            self._let_go()
        elif held != target:
            self.held = _nearer(held, target)
            self.wait = self._pace
        else:
            game.place(self._player, held)
            self._let_go()

    def _let_go(self) -> None:
        self.held = NOTHING
        self.wait = REACH

    def _is_awkward(self, move: int) -> bool:
        """Whether the piece's best spot would lose the game, or leave a gap under it."""
        y = y_of(move)
        if covers_top_row(y):
            return not self.expects_win
        if self.rushing:
            return False
        ledges = self._game.boards[self._player].ledges
        rows = form_of(move).rows
        for index in range(len(rows)):
            underside = rows[index] & ~rows[index + 1] if index + 1 < len(rows) else rows[index]
            if underside << x_of(move) & ~ledges[y + index]:
                return True
        return False

    def _victim(self) -> int:
        """The opponent who has covered most."""
        boards = self._game.boards
        victim = 0 if self._player else 1
        for player in range(len(boards)):
            if player != self._player and boards[player].uncovered < boards[victim].uncovered:
                victim = player
        return victim


def think_once(racers: list[Racer]) -> None:
    """Gives this frame's one slice to the first racer who needs it."""
    for racer in racers:
        if racer.thinking:
            racer.think()
            return


def _nearer(held: int, target: int) -> int:
    """One step of a hand: it turns the piece first, then carries it."""
    x = x_of(held)
    y = y_of(held)
    if turn_of(held) == turn_of(target):
        x = _towards(x, x_of(target))
        y = _towards(y, y_of(target))
    return make_move(held, turn_of(target), x, y)


def _towards(value: int, target: int) -> int:
    return value + (value < target) - (value > target)
