"""Rates every legal spot for one piece, a slice at a time, without allocating."""

from core.chance import Chance
from core.fast import inner_loop
from core.games.table.board import BITS, FLOOR, Board
from core.games.table.moves import colour_of, make_move, shape_of
from core.pieces import FORMS, Form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Rule = Callable[[Board, int, Form, int], int]
    Cost = Callable[[Board, Form, int, int], int]

# A choice is cost << COST_SHIFT | move, so that the cheapest sorts first.
COST_SHIFT = 15
MOVE_MASK = 0x7FFF
NO_CHOICE = 0x3FFFFFFF

# Work is counted, never timed. A slice is about 2 ms on a Pico.
_SLICE = 23
_ROW_WORK = 1
_RATING_WORK = 3


@inner_loop
def shortlist(choices: list[int], keep: int, choice: int) -> bool:
    """Puts a choice in order among the first few, pushing out the last. False if it is worse."""
    place = keep
    while place:
        ahead: int = choices[place - 1]
        if choice >= ahead:
            break
        if place < keep:
            choices[place] = ahead
        place -= 1
    if place < keep:
        choices[place] = choice
    return place < keep


class Search:
    """Keeps the cheapest few choices in `best`, in order, and counts the spots that it saw."""

    def __init__(self, open_columns: "Rule", seed: int, most_kept: int = 1) -> None:
        self._open_columns = open_columns
        self.chance = Chance(seed)
        self.best = [NO_CHOICE] * most_kept
        self.work = 0
        self.start(0, 0)

    def start(self, piece: int, blur: int, keep: int = 1) -> None:
        """Up to `blur` is added to each cost at random: that breaks ties, or makes weak play."""
        self.piece = piece
        self.blur = blur
        self.keep = keep
        self.rotation = self.y = self.columns = self.count = 0
        for place in range(keep):
            self.best[place] = NO_CHOICE

    def advance(self, board: Board, cost: "Cost") -> bool:
        """True once every spot is rated; False when the slice is used up first."""
        forms = FORMS[shape_of(self.piece)]
        rotations = len(forms)
        colour = colour_of(self.piece)
        while self.work < _SLICE:
            form = forms[self.rotation]
            if self.columns:
                self._rate_next(board, form, cost)
            elif self.y + form.height <= FLOOR:
                y = self.y or max(board.top - form.height, 0)
                self.columns = self._open_columns(board, colour, form, y)
                self.y = y + 1
                self.work += _ROW_WORK
            elif self.rotation + 1 < rotations:
                self.rotation += 1
                self.y = 0
            else:
                self.work += _RATING_WORK  # for whatever is done with the answer
                return True
        self.work -= _SLICE
        return False

    def _rate_next(self, board: Board, form: Form, cost: "Cost") -> None:
        columns = self.columns
        x = BITS[(columns & -columns) - 1]  # the lowest bit's number
        y = self.y - 1
        self.columns = columns & columns - 1
        self.count += 1
        self.work += _RATING_WORK
        rating = cost(board, form, x, y)
        if self.blur:
            rating += self.chance.below(self.blur)
        if rating < self.best[self.keep - 1] >> COST_SHIFT:
            choice = rating << COST_SHIFT | make_move(self.piece, self.rotation, x, y)
            shortlist(self.best, self.keep, choice)
