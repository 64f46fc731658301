"""Time on a board is a count of milliseconds that wraps round."""

# CircuitPython's count wraps at 2**29. MicroPython's wraps at twice that, so one mask serves both.
TICKS_MASK = (1 << 29) - 1
_HALF = 1 << 28


def between(earlier: int, later: int) -> int:
    """Negative if `later` is in fact the earlier."""
    return (later - earlier + _HALF & TICKS_MASK) - _HALF
