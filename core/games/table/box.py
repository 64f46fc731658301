"""The box of 116 pieces."""

from core.chance import Chance
from core.games.table.moves import COLOURS, make_piece
from core.pieces import SHAPES

PIECES = 116


def shuffled_box(seed: int) -> bytearray:
    """Every piece, in the order that they will come out. No player may look."""
    box = bytearray(PIECES)
    for index in range(PIECES):
        # Seven and five share no factor, so counting through both spreads the colours evenly.
        box[index] = make_piece(index % len(SHAPES), index % COLOURS)
    Chance(seed).shuffle(box)
    return box
