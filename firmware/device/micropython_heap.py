"""Keeps MicroPython's function calls quick.

A call of any but the smallest function borrows its frame from the heap, and the search for room
starts from the lowest free block. One low hole that is too small makes every such call walk the
heap, and the game then runs at a third of its speed. Filling those holes with garbage cures it.
"""

from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

_ZEROS = (0,) * 32
_MOST_PLUGS = 200  # at a time: a few milliseconds


def plug_holes() -> None:
    """Allocates nothing unless there is something to gain."""
    if _search_is_slow():
        first_room = id(_ZEROS + _ZEROS)
        for _ in range(_MOST_PLUGS):
            if id(object()) > first_room:
                return


def _search_is_slow() -> bool:
    """The two calls do the same work, but the second borrows from the heap for its arguments."""
    start = ticks_us()
    max(_ZEROS)
    middle = ticks_us()
    max(*_ZEROS)
    return bool(ticks_diff(ticks_us(), middle) > 2 * ticks_diff(middle, start))
