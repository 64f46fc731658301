"""Reads stages from their pictures, without allocating.

A sheet is a few stages side by side, each under a heading. In a picture # is a block and o a bomb.
"""

from core.games.falling.bombs.minefield import WIDTH, Minefield

_ABREAST = 4
_PITCH = 13  # characters from one picture to the next
_EMPTY = 46  # .
_BOMB = 111  # o


def sheet_of(sheets: tuple[bytes, ...], stage: int) -> bytes:
    """Stages count from 1."""
    return sheets[(stage - 1) // _ABREAST]


def heading_at(stage: int) -> int:
    """Where a stage's heading begins in its sheet."""
    return 1 + (stage - 1) % _ABREAST * _PITCH


def lay(field: Minefield, sheets: tuple[bytes, ...], stage: int) -> None:
    field.empty()
    sheet = sheet_of(sheets, stage)
    y = field.height
    line_break = len(sheet) - 1
    while line_break := sheet.rfind(b"\n", 0, line_break):
        y -= 1
        at = line_break + heading_at(stage)
        for x in range(WIDTH):
            if sheet[at + x] != _EMPTY:
                field.rows[y] |= 1 << x
                field.top = y
                if sheet[at + x] == _BOMB:
                    field.bombs[y] |= 1 << x
