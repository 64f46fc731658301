"""Counts erases over days of play. `pytest -s` prints the figures that the manual gives."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from core.storage.store import GAME, PROFILE, REPLAY
from tests.firmware.device.media import CircuitFlash, LittleFlash
from tests.firmware.device.test_stores import revised

RATED_ERASES = 100_000  # of each sector of the Pico's W25Q16JV
DAYS = 30

# In bytes.
FULL_PROFILE = 1500
STORED_GAME = 600
STORED_VERSUS = 1300
NO_GAME = 14
TAPE_A_MINUTE = 480

# The size of each game, and the tape added before each time that it is stored. Eight falling games
# of two minutes have two checkpoints and a pause each, two of Sackson have 16 turns, and a Race.
FALLING = (TAPE_A_MINUTE, 0, TAPE_A_MINUTE)
A_DAY = [(STORED_GAME, FALLING)] * 6 + [(STORED_VERSUS, FALLING)] * 2
A_DAY += [(STORED_GAME, (30,) * 16)] * 2 + [(STORED_GAME, (TAPE_A_MINUTE,))]


def play_a_day(store, profile, chance):
    def write_replay(tape):
        with suppress(OSError):
            store.write(REPLAY, revised(chance, tape)[: store.replay_room()])

    for size, stretches in A_DAY:
        tape = chance.randbytes(40)
        store.make_room()
        for added in stretches:
            tape += chance.randbytes(added)
            store.write(GAME, chance.randbytes(size))
            write_replay(tape)
            store.make_room()
        store.write(PROFILE, revised(chance, profile))
        store.write(GAME, chance.randbytes(NO_GAME))
        write_replay(tape + chance.randbytes(30))


@pytest.mark.slow
@pytest.mark.parametrize("profile_size", [400, FULL_PROFILE])
@pytest.mark.parametrize(
    "make_medium, least_years",
    [
        pytest.param(lambda patch: LittleFlash(patch, blocks=300), 10, id="MicroPython"),
        pytest.param(CircuitFlash, 8, id="CircuitPython"),
        pytest.param(lambda patch: CircuitFlash(patch, computer=True), 4, id="with a computer"),
    ],
)
def test_the_flash_outlasts_years_of_daily_play(
    monkeypatch, make_medium, least_years, profile_size
):
    medium, chance = make_medium(monkeypatch), Random(1)
    profile = chance.randbytes(profile_size)
    for _ in range(DAYS):
        play_a_day(medium.power_on(), profile, chance)
    erases = Counter(change.address for change in medium.changes if change.erases)
    worst = max(erases.values()) / DAYS
    years = RATED_ERASES / worst / 365
    print(f"\n{erases.total() / DAYS:.0f} erases a day")
    print(f"{worst:.1f} of the busiest sector, which lasts {years:.1f} years")
    assert years > least_years
