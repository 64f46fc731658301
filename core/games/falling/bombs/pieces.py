"""The ten pieces, and where their bombs can be.

A piece's load marks its bombs as it enters the well: four bits a row, the top row lowest.
"""

from core.pieces import FORMS, Form

NO_BOMBS = 0
ALL_BOMBS = 255
LETTERS = b"LJIOZSTivd"  # the tetrominoes, the straight and bent trominoes, and the domino

_SMALL_PIECES = (("###", "# # #"), ("#. ##", "## #.", "## .#", ".# ##"), ("##", "# #"))

# By shape: each cell that does not lie between two others.
_BOMB_CELLS = (0x54, 0x51, 0x09, 0x33, 0x63, 0x36, 0x52, 0x05, 0x31, 0x03)


def _centred(forms: tuple[Form, ...]) -> tuple[tuple[Form, int, int], ...]:
    poses = [(form, (4 - form.width) // 2, (4 - form.height) // 2) for form in forms]
    return tuple(poses) * (4 // len(forms))


POSES = tuple(
    [_centred(forms) for forms in FORMS]
    + [_centred(tuple([Form(picture) for picture in pictures])) for pictures in _SMALL_PIECES]
)


def bomb_places(shape: int) -> int:
    """How many of a shape's cells could hold its one bomb."""
    count = 0
    for bit in range(8):
        count += _BOMB_CELLS[shape] >> bit & 1
    return count


def one_bomb(shape: int, place: int) -> int:
    """The load with a bomb in one of those cells, counted from 0 in reading order."""
    cells = _BOMB_CELLS[shape]
    for _ in range(place):
        cells &= cells - 1
    return cells & -cells


def turn_bombs(shape: int, load: int, bombs: bytearray) -> None:
    """Fills `bombs` with a mask for each row of each of the four states, at 4 * state + row."""
    for at in range(16):
        bombs[at] = 0
    form = POSES[shape][0][0]
    for y in range(form.height):
        bombs[y] = mask = load >> 4 * y & form.rows[y]
        for x in range(form.width):
            if mask >> x & 1:
                from_right = form.width - 1 - x
                from_bottom = form.height - 1 - y
                bombs[4 + x] |= 1 << from_bottom
                bombs[8 + from_bottom] |= 1 << from_right
                bombs[12 + from_right] |= 1 << y
