"""Carrying a piece over a board with the pad. The cursor is a move, legal or not."""

from core.buttons import DOWN, LEFT, RIGHT, UP, B
from core.games.table.board import COLUMNS, FLOOR, SKY, Board
from core.games.table.moves import form_of, make_move, shape_of, turn_of, x_of, y_of
from core.pieces import FORMS


def carried(board: Board, cursor: int, button: int, repeated: bool) -> int:
    """Where a press takes the piece. It may go anywhere, through other pieces too.

    A piece that lies on top of the pile slides over it, and holding DOWN stops there.
    """
    old = form_of(cursor)
    turn = turn_of(cursor)
    x = x_of(cursor)
    y = y_of(cursor)
    on_pile = y == max(board.landing(old, x, -SKY), SKY + 1 - old.height)
    forms = FORMS[shape_of(cursor)]
    if button == B:
        turn = (turn + 1) % len(forms)
    form = forms[turn]
    x += (button == RIGHT) - (button == LEFT) + old.width // 2 - form.width // 2
    x = max(0, min(x, COLUMNS - form.width))
    if button == UP:
        y -= 1
    elif button == DOWN:
        y += not (on_pile and repeated)
    elif on_pile:
        y = board.landing(form, x, -SKY)
    else:
        y += old.height - form.height
    return make_move(cursor, turn, x, max(SKY + 1 - form.height, min(y, FLOOR - form.height)))


def leaves_board(cursor: int, button: int, repeated: bool) -> bool:
    """Whether this is a fresh push against the right wall, towards the table."""
    return button == RIGHT and not repeated and x_of(cursor) + form_of(cursor).width == COLUMNS
