"""How bad a spot is for a piece. The packing weights were tuned by simulated play."""

from core.fast import inner_loop
from core.games.table.board import BITS, FLOOR, FULL, SKY, Board
from core.pieces import Form

HEIGHT_UNIT = 256

_HIDDEN = 75  # a gap with anything over it
_LIDDED = 40  # and more if that is directly over it
_RUN = 50  # each separate run of gaps in a row, after the first
_SHAFT = 37  # a one-wide gap under another
_RISE = 45  # each row that the piece's top, and its bottom, are above the floor
_FINISH = 300
_LEFT_UNCOVERED = 280


def height_cost(board: Board, form: Form, x: int, y: int) -> int:
    """The summed height of the four cells."""
    total = 0
    for mask in form.rows:
        total += BITS[mask] * (FLOOR - y)
        y += 1
    return total * HEIGHT_UNIT


def _cells_on_board(form: Form, y: int) -> int:
    count = 0
    for mask in form.rows:
        if y >= SKY:
            count += BITS[mask]
        y += 1
    return count


def is_last(board: Board, y: int) -> bool:
    """Whether a piece in row y would stick out, or fill the board."""
    return y < SKY or board.uncovered == 4


def packing_cost(board: Board, form: Form, x: int, y: int) -> int:
    """The flaws that the board would have, or for a last piece the spaces that it leaves."""
    if is_last(board, y):
        return _FINISH + (board.uncovered - _cells_on_board(form, y)) * _LEFT_UNCOVERED
    return _flaws(board, form, x, y)


@inner_loop
def _flaws(board: Board, form: Form, x: int, y: int) -> int:
    rows = board.rows
    masks = form.rows
    bits: bytes = BITS
    top: int = board.top
    bottom: int = form.height
    bottom += y
    total = (FLOOR - y + FLOOR - bottom) * _RISE
    roof = above = narrow_above = 0
    for index in range(y if y < top else top, FLOOR):
        row: int = rows[index]
        if index >= y and index < bottom:
            mask: int = masks[index - y]
            row |= mask << x
        gaps = row ^ FULL
        run_starts = gaps & (row << 1 | 1)
        narrow = run_starts & (row >> 1 | 128)
        total += (bits[run_starts] - 1) * _RUN
        if narrow & narrow_above:
            total += bits[narrow & narrow_above] * _SHAFT
        if gaps & roof:
            total += bits[gaps & roof] * _HIDDEN + bits[gaps & above] * _LIDDED
        roof |= row
        above = row
        narrow_above = narrow
    return total
