"""The Super Rotation System: where each form sits in its box, and the kicks that a turn tries."""

from core.games.falling.engine import poses
from core.pieces import SHAPE_I, SHAPE_J, SHAPE_L, SHAPE_O, SHAPE_S, SHAPE_T, SHAPE_Z

_THREE_WIDE = (0, 0, 1, 0, 0, 1, 0, 0)

SRS_POSES = (
    poses(SHAPE_L, 0, _THREE_WIDE),
    poses(SHAPE_J, 0, _THREE_WIDE),
    poses(SHAPE_I, 0, (0, 1, 2, 0, 0, 2, 1, 0)),
    poses(SHAPE_O, 0, (1, 0, 1, 0, 1, 0, 1, 0)),
    poses(SHAPE_Z, 0, _THREE_WIDE),
    poses(SHAPE_S, 0, _THREE_WIDE),
    poses(SHAPE_T, 0, _THREE_WIDE),
)

# (right, down) for a clockwise turn out of each state. Turning back tries the same, negated.
KICKS = (
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
)
I_KICKS = (
    ((0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)),
    ((0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)),
    ((0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)),
    ((0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)),
)
LAST_KICK = 4
