"""Rates every legal spot for one piece, a slice at a time, without allocating."""

from core.chance import Chance
from core.fast import inner_loop
from core.games.table.board import FLOOR, Board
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

    @inner_loop
    def advance(self, board: Board, cost: "Cost") -> bool:
        """True once every spot is rated; False when the slice is used up first."""
        forms = FORMS[shape_of(self.piece)]
        rotations: int = len(forms)
        colour = colour_of(self.piece)
        top: int = board.top
        work: int = self.work
        rotation: int = self.rotation
        y: int = self.y  # the next row to look at
        columns: int = self.columns  # still to be rated, in the row before that
        while work < _SLICE:
            form = forms[rotation]
            height: int = form.height
            if columns:
                x = 0
                while not columns >> x & 1:
                    x += 1
                columns &= columns - 1
                self._rate(cost(board, form, x, y - 1), rotation, x, y - 1)
                work += _RATING_WORK
            elif y + height <= FLOOR:
                if not y and top > height:
                    y = top - height
                found: int = self._open_columns(board, colour, form, y)
                columns = found
                y += 1
                work += _ROW_WORK
            elif rotation + 1 < rotations:
                rotation += 1
                y = 0
            else:
                break
        is_done = work < _SLICE
        self.work = work + _RATING_WORK if is_done else work - _SLICE  # using the answer is work
        self.rotation = rotation
        self.y = y
        self.columns = columns
        return is_done

    def _rate(self, rating: int, rotation: int, x: int, y: int) -> None:
        self.count += 1
        if self.blur:
            rating += self.chance.below(self.blur)
        if rating < self.best[self.keep - 1] >> COST_SHIFT:
            choice = rating << COST_SHIFT | make_move(self.piece, rotation, x, y)
            shortlist(self.best, self.keep, choice)
