"""One run of the benchmark, and the conditions that it runs under."""

from dataclasses import dataclass, field

from core.games.catalog import GAMES, find
from core.games.falling.engine import Engine
from core.games.game import Game
from firmware.runtimes import MICROPYTHON

KB = 1024
BOARDS = {"i2c": "pico", "spi": "macropad"}
DESKTOP = "desktop"  # in place of a runtime
HALF_CLOCK = "half-clock"  # a scenario
LINK = "link"  # a section
FAST_CLOCK = "fast-clock"  # and one of its scenarios
PIT = "pit"
PIT_SETUPS = ("flat", "basic", "extended")  # each is a scenario

# How the well, or the table's boards, stand at the start.
EMPTY = "empty"
FULL = "full"
SHAFT = "shaft"  # nearly full, with a four-line clear on its way

Figures = dict[str, float]


class BenchError(Exception):
    """A case could not be measured."""


@dataclass(frozen=True)
class Case:
    section: str
    scenario: str
    mode: str = "classic"
    runtime: str = MICROPYTHON
    bus: str = "i2c"
    upright: bool = False
    well: str = EMPTY
    seed: int = field(default=0, compare=False)
    run_seed: int = field(default=0, compare=False)  # what --seed repeats
    quick: bool = field(default=False, compare=False)

    @property
    def words(self) -> list[str]:
        """What a filter can pick it by."""
        words = [self.section, self.scenario, self.mode, self.runtime]
        if self.runtime != DESKTOP:
            words += [self.bus, "upright" if self.upright else "landscape", self.well]
        return words


def is_falling(mode: str) -> bool:
    return isinstance(find(mode).start(0, {}), Engine)


def game_of(mode: str) -> Game:
    return next(game for game in GAMES if find(mode) in game.modes)
