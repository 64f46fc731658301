"""A seeded generator that gives the same numbers on every Python."""

from core.state import Stateful

MAX_SEED = 0x3FFFFFFF  # the largest integer that a board holds without allocating


class Chance(Stateful):
    """L'Ecuyer's 1988 combination of three 15-bit generators; no product passes MAX_SEED."""

    FIELDS = ("first", "second", "third")

    def __init__(self, seed: int) -> None:
        # Squaring keeps neighbouring seeds from giving related streams.
        high = seed // 32362
        self.first = 1 + seed % 32362
        self.second = 1 + (self.first * self.first + high) % 31726
        self.third = 1 + (self.second * self.second + high + self.first) % 31656

    def below(self, limit: int) -> int:
        """A number from 0 up to, but not including, a limit of at most 32,362."""
        self.first = first = self.first * 157 % 32363
        self.second = second = self.second * 146 % 31727
        self.third = third = self.third * 142 % 31657
        return (first - second + third) % 32362 % limit

    def seed(self) -> int:
        """A seed for another generator."""
        return self.below(32362) << 15 | self.below(32362)

    def shuffle(self, items: "list[int] | bytearray") -> None:
        last = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1
