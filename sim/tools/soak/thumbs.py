"""Random buttons, in the moods that it takes to get everywhere."""

from collections.abc import Iterator
from random import Random

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from core.menus.card import LEAVE_AFTER
from core.screens.idle import BLANK_AFTER
from core.screens.shell import STILL_FRAMES

Hold = tuple[int, int]  # buttons, and for how many frames

_PLAYING = (UP, UP, DOWN, LEFT, LEFT, RIGHT, RIGHT, A, A, A, A, B, SELECT)
_LEANED_ON = (A, B, A | B, DOWN, LEFT, RIGHT, START)


class Thumbs:
    def __init__(self, chance: Random, fitted: int) -> None:
        self._chance = chance
        self._fitted = fitted

    def browse(self) -> Iterator[Hold]:
        """Moves to any row, may change it, and then chooses it or goes back."""
        chance = self._chance
        if chance.random() < 0.5:
            yield 0, STILL_FRAMES  # some screens ignore presses until such a lull
        taps = [chance.choice((UP, DOWN))] * chance.choice((0, 0, 1, 1, 2, 2, 3, 4))
        taps += [chance.choice((LEFT, RIGHT))] * chance.choice((0, 0, 1, 2))
        for button in [*taps, chance.choice((A, A, B))]:
            yield from self._tap(button)

    def play(self) -> Iterator[Hold]:
        for _ in range(self._chance.randint(5, 40)):
            yield from self._tap(self._chance.choice(_PLAYING))

    def mash(self) -> Iterator[Hold]:
        for _ in range(self._chance.randint(1, 10)):
            buttons = self._chance.getrandbits(8) & self._chance.getrandbits(8)
            yield buttons & self._fitted, self._chance.randint(1, 3)

    def lean(self) -> Iterator[Hold]:
        """Long enough to pause, to hold a piece or to leave the test card."""
        buttons = self._chance.choice([each for each in _LEANED_ON if each & self._fitted])
        yield buttons & self._fitted, self._chance.randint(10, LEAVE_AFTER + 20)
        yield 0, 1

    def wander_off(self) -> Iterator[Hold]:
        """Sometimes for long enough to see a demo, a dim panel or a blank one."""
        yield 0, int((BLANK_AFTER + 600) * self._chance.random() ** 3)

    def _tap(self, button: int) -> Iterator[Hold]:
        if button == B and not self._fitted & B:
            yield A, 24  # a long A stands in for B
        else:
            yield button & self._fitted, self._chance.randint(1, 3)
        yield 0, self._chance.randint(1, 8)
