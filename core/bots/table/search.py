"""Rates every legal spot for one piece, a slice at a time, without allocating."""

from core.chance import Chance
from core.pieces import FORMS, Form
from core.state import Stateful
from core.table.board import BITS, FLOOR, Board
from core.table.moves import colour_of, make_move, shape_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Rule = Callable[[Board, int, Form, int], int]
    Cost = Callable[[Board, Form, int, int], int]

# A choice is cost << COST_SHIFT | move, so that the cheapest sorts first.
COST_SHIFT = 15
MOVE_MASK = 0x7FFF
NO_CHOICE = 0x3FFFFFFF

# Work is counted, never timed. A slice is a little under 4 ms on a Pico.
_SLICE = 24
_ROW_WORK = 1
_RATING_WORK = 3


class Search(Stateful):
    """Keeps the cheapest few choices in `best`, in order, and counts the spots that it saw.

    A random amount below `blur` is added to each cost: it breaks ties, or makes a weak player.
    """

    FIELDS = ("chance", "piece", "turn", "y", "columns", "work", "count", "best")

    def __init__(self, open_columns: "Rule", seed: int, blur: int, keep: int = 1) -> None:
        self._open_columns = open_columns
        self._blur = blur
        self.chance = Chance(seed)
        self.best = [NO_CHOICE] * keep
        self.work = 0
        self.start(0)

    def start(self, piece: int) -> None:
        self.piece = piece
        self.turn = self.y = self.columns = self.count = 0
        for index in range(len(self.best)):
            self.best[index] = NO_CHOICE

    def advance(self, board: Board, cost: "Cost") -> bool:
        """True once every spot is rated; False when the slice is used up first."""
        forms = FORMS[shape_of(self.piece)]
        colour = colour_of(self.piece)
        while self.turn < len(forms):
            form = forms[self.turn]
            if self.work >= _SLICE:
                self.work = 0
                return False
            if self.columns:
                self._rate_next(board, form, cost)
            elif self.y + form.height <= FLOOR:
                y = max(self.y, board.top - form.height)
                self.columns = self._open_columns(board, colour, form, y)
                self.y = y + 1
                self.work += _ROW_WORK
            else:
                self.turn += 1
                self.y = 0
        return True

    def _rate_next(self, board: Board, form: Form, cost: "Cost") -> None:
        columns = self.columns
        x = BITS[(columns & -columns) - 1]  # the lowest bit's number
        y = self.y - 1
        self.columns = columns & columns - 1
        self.count += 1
        self.work += _RATING_WORK
        rating = cost(board, form, x, y)
        if self._blur:
            rating += self.chance.below(self._blur)
        best = self.best
        index = len(best) - 1
        if rating < best[index] >> COST_SHIFT:
            choice = rating << COST_SHIFT | make_move(self.piece, self.turn, x, y)
            while index and best[index - 1] > choice:
                best[index] = best[index - 1]
                index -= 1
            best[index] = choice
