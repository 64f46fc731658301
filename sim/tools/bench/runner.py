"""Measures cases on every core, and gives their results in order."""

import signal
from collections.abc import Iterator, Sequence
from multiprocessing import Pool

from firmware.errors import UserError
from firmware.runtimes import MICROPYTHON
from sim.tools.bench import desktop
from sim.tools.bench.case import DESKTOP, LINK, BenchError, Case, Figures


def results(cases: Sequence[Case]) -> Iterator[tuple[Case, Figures | str]]:
    """Figures, or else why there are none. Commands come last, and have the machine alone."""
    shared = [case for case in cases if case.section != "commands"]
    if shared:
        with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(_attempt, shared)
    yield from (_attempt(case) for case in cases if case.section == "commands")


def runtimes_for(case: Case) -> list[str]:
    """Those that it runs in the emulator."""
    if case.section == LINK:
        return [case.runtime, MICROPYTHON]
    return [] if case.runtime == DESKTOP else [case.runtime]


def _attempt(case: Case) -> tuple[Case, Figures | str]:
    try:
        return case, _measure(case)
    except (BenchError, TimeoutError, UserError) as error:
        return case, " ".join(str(error).split())


def _measure(case: Case) -> Figures:
    if case.runtime == DESKTOP:
        return desktop.measure(case)
    from sim.tools.bench import link, scenarios  # need the emulator

    return link.measure(case) if case.section == LINK else scenarios.measure(case)
