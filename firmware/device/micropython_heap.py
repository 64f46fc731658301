"""Keeps MicroPython's function calls quick.

A call of any but the smallest function borrows its frame from the heap, and the search for room
starts from the lowest free block. After a collection the low holes are small, so every such call
walks the heap, and the game runs at a fraction of its speed. Filling them with garbage cures it.
"""

from struct import pack_into
from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

_NOWHERE = bytearray(1)
_FEW = ("", _NOWHERE, 0)
_MANY = _FEW + (0,) * 125  # as much room as the deepest run of calls in a frame
_PLUGS = (0,) * 24
_MOST_ROUNDS = 60


def plug_holes() -> None:
    """Allocates nothing unless there is something to gain.

    Call it from small functions only: a caller's borrowed frame would leave a new hole behind.
    """
    rounds = _MOST_ROUNDS
    while rounds and _search_is_slow() and _search_is_slow():  # twice, in case of an interrupt
        sum(map(float, _PLUGS))  # each float is one block, and this makes them quickest
        rounds -= 1


def _search_is_slow() -> bool:
    """Neither call packs anything, but each borrows room for its arguments."""
    _time_of(_FEW)  # moves the start of the search past what is in use
    return _time_of(_MANY) > 3 * _time_of(_FEW)


def _time_of(arguments: tuple[object, ...]) -> int:
    start = ticks_us()
    pack_into(*arguments)  # type: ignore[arg-type]
    return int(ticks_diff(ticks_us(), start))
