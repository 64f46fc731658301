"""One run of the benchmark, and the conditions that it runs under."""

from dataclasses import dataclass, field

from core.games.catalog import GAMES, find
from core.games.falling.engine import Engine
from core.games.game import Game
from firmware.runtimes import MICROPYTHON

KB = 1024
STOCK_MHZ = 125
HALF_MHZ = STOCK_MHZ / 2
BOARDS = {"i2c": "pico", "spi": "macropad"}
DESKTOP = "desktop"  # in place of a runtime
MENUS = "menus"  # in place of a mode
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
    megahertz: float = STOCK_MHZ
    baseline: bool = False  # whole frames are sent
    seed: int = field(default=0, compare=False)
    run_seed: int = field(default=0, compare=False)  # what --seed repeats
    quick: bool = field(default=False, compare=False)

    @property
    def setting(self) -> list[str]:
        if self.runtime == DESKTOP:
            return []
        return [self.bus, "upright" if self.upright else "landscape", self.well]

    @property
    def words(self) -> list[str]:
        """What a filter can pick it by."""
        words = [self.section, self.scenario, self.mode, self.runtime, *self.setting]
        return list(dict.fromkeys(words + ["baseline"] * self.baseline))


def is_falling(mode: str) -> bool:
    return mode != MENUS and isinstance(find(mode).start(0, {}), Engine)


def game_of(mode: str) -> Game:
    return next(game for game in GAMES if find(mode) in game.modes)
