"""Keeps CircuitPython's collector from freeing what is still in use.

Its heap grows by areas, and it gives an area back when nothing past the first block is alive, even
if that block is. One large area that always holds two live blocks is never given back.
"""

import gc

_STEP = 512  # words
_TWO_BLOCKS = 8  # words


def claim_heap() -> list[int]:
    """Takes the free memory as one area, for as long as the list that it gives is kept."""
    gc.collect()
    anchor: list[int] = []
    words = gc.mem_free() // 4  # type: ignore[attr-defined]
    while words > 0 and not anchor:
        try:
            anchor = [0] * words
        except MemoryError:
            words -= _STEP
    anchor.clear()  # shrinks where it lies
    anchor.extend(range(_TWO_BLOCKS))
    return anchor
