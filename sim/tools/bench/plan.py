"""Every case of the benchmark, in the order of its report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from core.chance import MAX_SEED
from core.games.catalog import MODES
from core.games.falling.modern.game import STRENGTH
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON, RUNTIMES
from sim.tools.bench import desktop
from sim.tools.bench.case import (
    BOARDS,
    DESKTOP,
    EMPTY,
    FAST_CLOCK,
    FULL,
    HALF_MHZ,
    LINK,
    MENUS,
    PIT,
    PIT_SETUPS,
    SHAFT,
    Case,
    is_falling,
)


def plan(seed: int, quick: bool, only: Sequence[str] = ()) -> list[Case]:
    """Each case has a seed of its own, whichever others are run. A baseline shares its game's."""
    cases = []
    for case in _every_case():
        words = replace(case, baseline=False).words
        own_seed = Random(f"{seed} {words}").randint(0, MAX_SEED)
        if set(only) <= set(case.words) and (only or not quick or _is_quick(case)):
            cases.append(replace(case, seed=own_seed, run_seed=seed, quick=quick))
    return cases


def filter_words() -> list[str]:
    return list(dict.fromkeys(word for case in _every_case() for word in case.words))


def _is_quick(case: Case) -> bool:
    plain = case.runtime == MICROPYTHON and case.bus == "i2c" and not case.upright
    return plain and case.section in ("headline", "table", "matrix")


def _every_case() -> Iterator[Case]:
    for baseline in (False, True):
        yield Case("headline", "ordinary", baseline=baseline)
        yield Case("headline", "taps", baseline=baseline)
        yield Case("headline", "level-20", well=SHAFT, baseline=baseline)
    yield Case("table", "hard-moves", "sackson")
    yield Case("table", "play", "race")
    for setup in PIT_SETUPS:
        yield Case(PIT, setup, PIT)
    yield Case("second-runtime", "ordinary", runtime=CIRCUITPYTHON)
    yield Case("second-runtime", "taps", runtime=CIRCUITPYTHON)
    yield Case("second-runtime", "level-20", runtime=CIRCUITPYTHON, well=SHAFT)
    for runtime, upright in product(RUNTIMES, (False, True)):
        yield Case("chains", "chain", "bombs", runtime, upright=upright, well=SHAFT)
    for runtime in RUNTIMES:
        yield Case("bot", "bot-sprint", "sprint", runtime)
    yield Case(LINK, "two", "versus")
    yield Case(LINK, "two", "versus", CIRCUITPYTHON)
    yield Case(LINK, "four", "race")
    yield Case(LINK, FAST_CLOCK, "versus")
    for strength in range(STRENGTH.count):
        yield Case("strengths", STRENGTH.caption(strength).lower(), "versus", DESKTOP)
    for runtime, bus in product(RUNTIMES, BOARDS):
        for mode, upright, well in _screens((EMPTY, FULL)):
            yield Case("matrix", "play", mode, runtime, bus, upright, well)
    for runtime in RUNTIMES:
        yield Case("half-clock", "level-20", runtime=runtime, well=SHAFT, megahertz=HALF_MHZ)
        for mode, upright, well in _screens((SHAFT,)):
            yield Case("half-clock", "play", mode, runtime, "i2c", upright, well, HALF_MHZ)
    for command, size in product(desktop.COMMANDS, desktop.SIZES):
        yield Case("commands", command, size, DESKTOP)


def _screens(wells: Sequence[str]) -> Iterator[tuple[str, bool, str]]:
    """Only the falling game can be held upright, or has a shaft."""
    yield MENUS, False, EMPTY
    for mode in MODES:
        falls = is_falling(mode.name)
        for upright, well in product((False, True) if falls else (False,), wells):
            yield mode.name, upright, FULL if well == SHAFT and not falls else well
