"""A piece, and a piece at a spot on a board, each packed into one small integer.

From the low bits up: colour, shape, then for a move its rotation, x and y.
So a move is also a piece.
"""

from core.pieces import FORMS, Form

COLOURS = 5
NOTHING = -1  # in place of a piece or a move


def make_piece(shape: int, colour: int) -> int:
    return shape << 3 | colour


def make_move(piece: int, rotation: int, x: int, y: int) -> int:
    return y << 11 | x << 8 | rotation << 6 | piece & 63


def piece_of(move: int) -> int:
    return move & 63


def colour_of(piece: int) -> int:
    return piece & 7


def shape_of(piece: int) -> int:
    return piece >> 3 & 7


def rotation_of(move: int) -> int:
    return move >> 6 & 3


def x_of(move: int) -> int:
    return move >> 8 & 7


def y_of(move: int) -> int:
    return move >> 11


def form_of(move: int) -> Form:
    return FORMS[move >> 3 & 7][move >> 6 & 3]


def is_piece(piece: int) -> bool:
    """Whether a number from a record or a seat names a piece at all."""
    return 0 <= piece < 7 << 3 and colour_of(piece) < COLOURS


def is_move(move: int) -> bool:
    """Whether it names a piece in one of its own rotations. It may still be off the board."""
    return move >= 0 and is_piece(move & 63) and rotation_of(move) < len(FORMS[shape_of(move)])
