"""The rules again, cell by cell, sharing nothing with the game. A cell is (x, y), y from below."""

from core.games.table.board import FLOOR, Board
from core.games.table.moves import colour_of, make_move, make_piece
from core.pieces import FORMS, SHAPES
from sim.match import cells_of

OUTLINES = {
    "I": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(0, 0), (1, 0), (2, 0), (1, 1)],
    "L": [(0, 0), (1, 0), (0, 1), (0, 2)],
    "J": [(0, 0), (1, 0), (1, 1), (1, 2)],
    "S": [(0, 0), (1, 0), (1, 1), (2, 1)],
    "Z": [(0, 1), (1, 1), (1, 0), (2, 0)],
}
EDGES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
AROUND = [*EDGES, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def normal(cells):
    left, bottom = min(x for x, _ in cells), min(y for _, y in cells)
    return frozenset((x - left, y - bottom) for x, y in cells)


def turns(letter):
    found, cells = set(), OUTLINES[letter]
    for _ in range(4):
        cells = [(y, -x) for x, y in cells]
        found.add(normal(cells))
    return found


def has_room(covered, cells):
    within = all(0 <= x < 8 and y >= 0 and (x, y) not in covered for x, y in cells)
    return within and any(y < 11 for _, y in cells)


def sackson_allows(covered, colour, cells):
    """`covered` maps each cell to its colour."""
    return (
        has_room(covered, cells)
        and any(y == 0 or (x, y - 1) in covered for x, y in cells)
        and all(covered.get((x + dx, y + dy)) != colour for x, y in cells for dx, dy in AROUND)
    )


def race_allows(covered, colour, cells):
    return has_room(covered, cells) and any(
        y == 0 or (x + dx, y + dy) in covered for x, y in cells for dx, dy in EDGES
    )


def spots(allows, covered, letter, colour):
    everywhere = (
        frozenset((x + left, y + bottom) for x, y in cells)
        for cells in turns(letter)
        for left in range(-1, 9)
        for bottom in range(-1, 13)
    )
    return {cells for cells in everywhere if allows(covered, colour, cells)}


def uncovered(covered):
    return 88 - sum(y < 11 for _, y in covered)


def full_rows(covered):
    return sum(all((x, y) in covered for x in range(8)) for y in range(11))


# Between the referee's cells and the game's moves


def cells(move):
    return frozenset(map(tuple, cells_of(move)))


def covering(board):
    return {cell: colour_of(move) for move in board.laid.snapshot() for cell in cells(move)}


def at(letter, x, y, colour=0, turn=0):
    """The move whose picture has its bottom left corner at (x, y)."""
    shape = SHAPES.index(letter)
    return make_move(make_piece(shape, colour), turn, x, FLOOR - y - FORMS[shape][turn].height)


def board_with(*moves, board=None):
    board = board or Board()
    for move in moves:
        board.lay(move)
    return board


def tower(colour=0):
    """Covers the left two columns up to row 10."""
    return [at("O", 0, y, colour) for y in range(0, 10, 2)]


def contents(board):
    """All that a board holds, to compare."""
    return vars(board) | {"laid": board.laid.snapshot()}
