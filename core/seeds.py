"""The seeds of games to come."""

from core.chance import MAX_SEED, Chance


class Seeds:
    """The one that the host gave, then others that follow from it; or ones from press timing."""

    def __init__(self, seed: "int | None") -> None:
        self._next = seed
        self._mixed = 0

    def mix(self, number: int) -> None:
        self._mixed = ((self._mixed & 0xFFFFFF) * 31 + (number & 0xFFFFF)) ^ self._mixed >> 24

    def take(self) -> int:
        seed = self._next
        if seed is None:
            return Chance(self._mixed & MAX_SEED).seed()
        self._next = Chance(seed).seed()
        return seed
