"""Every case of the benchmark, in the order of its report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from core.chance import MAX_SEED
from core.games.catalog import MODES
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON, RUNTIMES
from sim.tools.bench import desktop
from sim.tools.bench.case import (
    DESKTOP,
    FAST_CLOCK,
    FULL,
    HALF_CLOCK,
    LINK,
    PIT,
    PIT_SETUPS,
    SHAFT,
    Case,
)


def plan(seed: int, quick: bool, only: Sequence[str] = ()) -> list[Case]:
    """Each case has a seed of its own, whichever others are run."""
    cases = []
    for case in _every_case():
        own_seed = Random(f"{seed} {case.words}").randint(0, MAX_SEED)
        if set(only) <= set(case.words) and (only or not quick or _is_quick(case)):
            cases.append(replace(case, seed=own_seed, run_seed=seed, quick=quick))
    return cases


def filter_words() -> list[str]:
    return list(dict.fromkeys(word for case in _every_case() for word in case.words))


def _is_quick(case: Case) -> bool:
    plain = case.runtime == MICROPYTHON and case.bus == "i2c" and not case.upright
    return plain and case.section != LINK


def _every_case() -> Iterator[Case]:
    for runtime in (MICROPYTHON, CIRCUITPYTHON):
        yield Case("headline", "ordinary", runtime=runtime)
    for mode in MODES:
        if mode.name == PIT:
            yield from (Case("matrix", setup, PIT, well=FULL) for setup in PIT_SETUPS)
        elif mode.name == "sackson":  # its bots think longest on empty boards
            yield Case("matrix", "play", mode.name)
        else:
            yield Case("matrix", "play", mode.name, well=FULL)
    yield Case("matrix", "level-20", well=SHAFT)
    yield Case("matrix", "chain", "bombs", well=SHAFT)
    yield Case("matrix", "play", "versus", bus="spi", upright=True, well=FULL)
    for name in ("versus", "sackson"):
        yield Case("matrix", "play", name, CIRCUITPYTHON, well=FULL)
    for runtime in RUNTIMES:
        yield Case("matrix", HALF_CLOCK, "versus", runtime, well=SHAFT)
    yield from (Case(LINK, "linked", mode.name) for mode in MODES if mode.can_link)
    yield Case(LINK, "linked", "versus", CIRCUITPYTHON)
    yield Case(LINK, FAST_CLOCK, "versus")
    for name, job in desktop.JOBS.items():
        yield Case("commands", name, job.mode, DESKTOP)
