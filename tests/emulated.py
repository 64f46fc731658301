"""The emulated handheld, for tests that can run only where its runtime image is cached."""

import pytest

from firmware.install import images
from firmware.runtimes import RUNTIMES
from sim.cables.pipes import ring_of_pipes

both_runtimes = pytest.mark.parametrize("runtime", list(RUNTIMES))


def handheld(runtime="micropython", **options):
    pytest.importorskip("rp2040py", reason="the emulator extra is not installed")
    if options.get("image") is None and images.cached(runtime) is None:
        pytest.skip(f"no runtime image at {images.cache_path(runtime)}")
    from sim.emulator.handheld import Handheld

    return Handheld(runtime, **options)


def twin_cable(board):
    """For a desktop App that is to show what the board shows: its menus offer the cable too."""
    return ring_of_pipes(2)[0] if board.profile["tx"] is not None else None


def ring(runtimes, faults=0, rates=(), **options):
    """One handheld for each runtime, joined by their UARTs."""
    handhelds = [handheld(runtime, **options) for runtime in runtimes]
    from sim.emulator.cable import Ring

    return Ring(handhelds, faults, rates)
