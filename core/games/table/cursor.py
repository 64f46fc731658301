"""Carrying a piece over a board with the pad. The cursor is a move, legal or not."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, B
from core.games.table.board import COLUMNS, FLOOR, SKY, Board
from core.games.table.moves import form_of, make_move, rotation_of, shape_of, x_of, y_of
from core.pieces import FORMS


def carried(board: Board, cursor: int, button: int, repeated: bool) -> int:
    """Where a press takes the piece. It may go anywhere, through other pieces too.

    A piece that lies on top of the pile slides over it, and holding DOWN stops there.
    """
    old = form_of(cursor)
    rotation = rotation_of(cursor)
    x = x_of(cursor)
    y = y_of(cursor)
    on_pile = y == max(board.landing(old, x, -SKY), SKY + 1 - old.height)
    forms = FORMS[shape_of(cursor)]
    if button == B:
        rotation = (rotation + 1) % len(forms)
    form = forms[rotation]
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
    return on_board(cursor, rotation, x, y)


def on_board(piece: int, rotation: int, x: int, y: int) -> int:
    """The nearest move that keeps within the sides and bottom, with a cell on the board."""
    form = FORMS[shape_of(piece)][rotation]
    y = max(SKY + 1 - form.height, min(y, FLOOR - form.height))
    return make_move(piece, rotation, min(x, COLUMNS - form.width), y)


def leaves_board(cursor: int, button: int, repeated: bool) -> bool:
    """Whether this is Select, or a fresh push against the right wall, towards the table."""
    if button == SELECT:
        return True
    return button == RIGHT and not repeated and x_of(cursor) + form_of(cursor).width == COLUMNS
