"""Keeps MicroPython's function calls quick.

A call of any but the smallest function borrows its frame from the heap, and the search for room
starts from the lowest free block. After a collection the low holes are small, so every such call
walks the heap, and the game runs at a fraction of its speed. Filling them with garbage cures it.
"""

from struct import pack_into
from time import ticks_diff, ticks_us  # type: ignore[attr-defined]

from machine import mem32

_ROOM = 192  # words: more than the deepest run of calls in a frame borrows
_ROOM_FOR_A_TURN = 512  # and for the garbage of a round at a table, so as not to stall within it
_LIST_ITEMS = 12  # where a list keeps the address of its items
_PLUGS = (0,) * 8
_NOWHERE = bytearray(1)
_ARGUMENTS = ("", _NOWHERE) + (0,) * 126
_SLOWER = 7  # with room at hand, the borrowing call takes about four times as long as the plain one


def plug_holes(has_stalled: bool) -> None:
    """Allocates nothing unless there has been a stall, or there is something to gain.

    Call it from small functions only: a caller's borrowed frame would leave a new hole behind.
    """
    if has_stalled or _search_is_slow() and _search_is_slow():  # twice, in case of an interrupt
        room = [0] * (_ROOM_FOR_A_TURN if has_stalled else _ROOM)
        while id(object()) < mem32[id(room) + _LIST_ITEMS]:
            sum(map(float, _PLUGS))  # each float is one block, and this makes them quickest
        room.clear()  # frees it at once, as the lowest hole


def _search_is_slow() -> bool:
    """Neither call packs anything, but the second borrows room for its arguments."""
    start = ticks_us()
    pack_into("", _NOWHERE, 0)
    middle = ticks_us()
    pack_into(*_ARGUMENTS)
    return bool(ticks_diff(ticks_us(), middle) > _SLOWER * ticks_diff(middle, start))
