"""Measures cases on every core, and gives their results in order."""

import signal
from collections.abc import Iterator, Sequence
from multiprocessing import Pool

from sim.tools.bench import desktop
from sim.tools.bench.case import DESKTOP, Case, Figures


def results(cases: Sequence[Case]) -> Iterator[tuple[Case, Figures | str]]:
    """Figures, or else why there are none. Commands come last, and have the machine alone."""
    if emulated := [case for case in cases if case.runtime != DESKTOP]:
        with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(_attempt, emulated)
    yield from (_attempt(case) for case in cases if case.runtime == DESKTOP)


def _attempt(case: Case) -> tuple[Case, Figures | str]:
    try:
        if case.runtime == DESKTOP:
            return case, desktop.measure(case)
        from sim.tools.bench import link, scenarios  # need the emulator

        return case, (link if case.section == "link" else scenarios).measure(case)
    except Exception as error:  # whatever it is, the other cases are still wanted
        return case, " ".join(f"{type(error).__name__}: {error}".split())
