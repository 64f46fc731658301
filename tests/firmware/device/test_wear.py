"""Counts erases over days of play. `pytest -s` prints the figures that the manual gives."""

from collections import Counter
from functools import cache

import pytest

from core.buttons import START, A
from core.storage.store import PROFILE, REPLAY, Store
from sim.tools.handset import Handset
from tests.core.playing import finish, play
from tests.firmware.device.media import CircuitFlash, LittleFlash

RATED_ERASES = 100_000  # of each sector of the Pico's W25Q16JV
DAYS = 30
FALLING_GAMES = ("classic", "marathon", "classic", "ultra") * 2
MINUTE = 3600
FULL_PROFILE = 850  # bytes, with every setting changed and every table filled


class NotingStore(Store):
    def __init__(self):
        super().__init__()
        self.writes = []

    def write(self, slot, data):
        self.writes.append((slot, data))
        super().write(slot, data)


@cache
def a_days_writes():
    """Eight falling games of two minutes with a pause in each, two of Sackson, and a Race."""
    handset = Handset(NotingStore())
    for seed, mode in enumerate(FALLING_GAMES):
        play(handset.start(mode, seed), MINUTE).tap(START).run(3).tap(A)
        finish(play(handset, MINUTE)).run(110).tap(A)
    for seed, mode in enumerate(("sackson", "sackson", "race")):
        finish(handset.start(mode, seed)).run(110).tap(A)
    return handset.store.writes


@pytest.mark.slow
@pytest.mark.parametrize(
    "make_medium",
    [
        pytest.param(lambda patch: LittleFlash(patch, blocks=300), id="MicroPython"),
        pytest.param(CircuitFlash, id="CircuitPython"),
        pytest.param(lambda patch: CircuitFlash(patch, computer=True), id="with a computer"),
    ],
)
def test_the_flash_outlasts_ten_years_of_daily_play(monkeypatch, make_medium):
    medium = make_medium(monkeypatch)
    for _ in range(DAYS):
        store = medium.power_on()
        for slot, data in a_days_writes():
            try:
                store.write(slot, data.ljust(FULL_PROFILE) if slot == PROFILE else data)
            except OSError:
                assert slot == REPLAY
    erases = Counter(change.address for change in medium.changes if change.erases)
    worst = max(erases.values()) / DAYS
    years = RATED_ERASES / worst / 365
    print(f"\n{len(a_days_writes())} writes and {erases.total() / DAYS:.1f} erases a day")
    print(f"{worst:.1f} of the busiest sector, which lasts {years:.0f} years")
    assert years > 10
