"""The contract of core.storage.store, on each runtime's flash."""

from random import Random

import pytest

from core.storage.store import GAME, PROFILE, REPLAY, SLOTS
from firmware.device.circuitpython.drive import LARGEST, DriveStore
from firmware.device.circuitpython.store import LARGEST_LOGGED_REPLAY
from tests.firmware.device.cuts import ERASED, SECTOR, cut_at_every_byte, cut_during
from tests.firmware.device.media import CircuitFlash, LittleFlash

MEDIA = {
    "littlefs": LittleFlash,
    "nvm": CircuitFlash,
    "nvm with a computer": lambda monkeypatch: CircuitFlash(monkeypatch, computer=True),
}


@pytest.fixture(params=MEDIA)
def medium(request, monkeypatch):
    return MEDIA[request.param](monkeypatch)


def newest(store):
    return {slot: next(iter(store.read(slot)), None) for slot in SLOTS}


def noted_write(medium, store, slot, data):
    """Returns the flash as it was before, and the changes made to it."""
    before = bytes(medium.flash)
    medium.changes = []
    store.write(slot, data)
    return before, medium.changes


def erases_nvm(changes):
    return any(change.erases and change.address == 0 for change in changes)


def damage(medium, data):
    """Flips a bit in these bytes. Under 512 of them would be littlefs's own to check."""
    broken = bytearray(data)
    broken[len(data) // 2] ^= 4
    assert data in medium.flash
    return medium.flash.replace(data, broken)


def test_a_new_store_is_empty_and_reading_changes_nothing(medium):
    medium.changes = []
    assert newest(medium.power_on()) == dict.fromkeys(SLOTS)
    assert medium.changes == []


def test_any_bytes_come_back_newest_first_after_a_restart(medium):
    chance = Random(1)
    store = medium.power_on()
    written = {PROFILE: [], GAME: []}
    for _ in range(150):
        slot = chance.choice((PROFILE, GAME))
        size = chance.randrange(490)  # so that the log has room for two copies of each
        data = chance.choice((chance.randbytes(size), b"\xff" * size, bytes(size), b""))
        store.write(slot, data)
        written[slot].insert(0, data)
        if chance.random() < 0.5:
            store = medium.power_on()
        assert {name: store.read(name) for name in written} == {
            name: copies[:2] for name, copies in written.items()
        }


@pytest.mark.parametrize("name", ["littlefs", "nvm"])
@pytest.mark.parametrize("writes", [7, pytest.param(60, marks=pytest.mark.slow)])
def test_a_cut_at_any_byte_leaves_the_old_or_the_new(monkeypatch, name, writes):
    medium = MEDIA[name](monkeypatch)
    chance = Random(2)
    store = medium.power_on()
    if name == "nvm":  # so that an erase comes soon
        for _ in range(10):
            store.write(GAME, chance.randbytes(360))
    erases = 0
    for turn in range(writes):
        slot = SLOTS[turn % 3]
        data = chance.randbytes(1100 if turn % 9 == 2 else chance.randrange(40, 160))
        old = newest(store)
        before, changes = noted_write(medium, store, slot, data)
        erases += erases_nvm(changes) if name == "nvm" else sum(each.erases for each in changes)
        for flash in cut_at_every_byte(before, changes):
            store = medium.power_on(flash)
            assert newest(store) in (old, old | {slot: data})
        assert newest(store) == old | {slot: data}
    assert erases


@pytest.mark.parametrize("name", ["littlefs", "nvm"])
def test_cut_after_cut_loses_nothing(monkeypatch, name):
    medium = MEDIA[name](monkeypatch)
    chance = Random(3)
    store = medium.power_on()
    for _ in range(500):
        slot = chance.choice(SLOTS)
        data = chance.randbytes(chance.randrange(1, 8000 if slot == REPLAY else 900))
        old = newest(store)
        before, changes = noted_write(medium, store, slot, data)
        if chance.random() < 0.7:
            cut = cut_during(before, changes, chance.randrange(len(changes)), chance)
            store = medium.power_on(cut)
            assert newest(store) in (old, old | {slot: data})
        else:
            assert newest(store) == old | {slot: data}


def test_with_a_computer_the_only_window_is_the_erase(monkeypatch):
    medium = CircuitFlash(monkeypatch, computer=True)
    chance = Random(4)
    store = medium.power_on()
    windows = 0
    for turn in range(30):
        slot = (PROFILE, GAME)[turn % 2]
        data = chance.randbytes(150)
        old = newest(store)
        before, changes = noted_write(medium, store, slot, data)
        after = bytes(medium.flash)
        if erases_nvm(changes):
            windows += 1
        else:
            for flash in cut_at_every_byte(before, changes):
                assert newest(medium.power_on(flash)) in (old, old | {slot: data})
        store = medium.power_on(after)
    assert windows == 1


def test_a_damaged_copy_is_shown_and_the_last_good_one_outlives_the_next_write(medium):
    store = medium.power_on()
    good, newer, next_one = b"good" * 150, b"newer" * 150, b"next" * 150
    store.write(PROFILE, good)
    store.write(PROFILE, newer)
    store = medium.power_on(damage(medium, newer))
    damaged, fallback = store.read(PROFILE)
    assert damaged not in (good, newer)
    assert fallback == good
    store.write(PROFILE, next_one)
    assert store.read(PROFILE) == medium.power_on().read(PROFILE) == [next_one, good]


def test_damage_to_an_older_copy_leaves_the_newest_first(medium):
    store = medium.power_on()
    store.write(GAME, b"older" * 150)
    store.write(GAME, b"newest" * 150)
    assert medium.power_on(damage(medium, b"older" * 150)).read(GAME)[0] == b"newest" * 150


def test_damage_to_any_byte_of_the_log_costs_one_copy_and_never_goes_unseen(monkeypatch):
    medium = CircuitFlash(monkeypatch)
    store = medium.power_on()
    written = {PROFILE: [b"profile two", b"profile one"], GAME: [b"game two", b"game one"]}
    for age in (1, 0):
        for slot, copies in written.items():
            store.write(slot, copies[age])
    whole = bytes(medium.flash)
    for address in range(len(whole[:SECTOR].rstrip(b"\xff"))):
        for bits in (1, 0x80, 0xFF):
            flash = bytearray(whole)
            flash[address] ^= bits
            store = medium.power_on(flash)
            found = {slot: store.read(slot) for slot in written}
            assert sum(copy in found[slot] for slot in found for copy in written[slot]) >= 3
            assert all(found[slot][0] != written[slot][1] for slot in found)


@pytest.mark.parametrize("left", [b"\0", b"speed=1 gap=2", Random(5).randbytes(SECTOR)], ids=len)
def test_what_another_program_left_in_nvm_is_not_taken_for_a_save(monkeypatch, left):
    medium = CircuitFlash(monkeypatch)
    medium.flash[: len(left)] = left
    store = medium.power_on()
    assert newest(store) == dict.fromkeys(SLOTS)
    store.write(PROFILE, b"ours")
    assert medium.power_on().read(PROFILE) == [b"ours"]


@pytest.mark.parametrize("blocks_before", range(8))
def test_no_erase_reaches_another_file_however_ours_is_aligned(monkeypatch, blocks_before):
    medium = CircuitFlash(monkeypatch, blocks_before=blocks_before)
    store = medium.power_on()
    for turn in range(8):
        store.write(REPLAY, bytes([turn]) * LARGEST)
        store.write(GAME, bytes([turn]) * 1900)
    erased = {change.address for change in medium.changes if change.erases} - {0}
    assert min(erased) >= medium.file_start
    assert all(CircuitFlash.OTHERS * 512 not in medium.flash[at : at + SECTOR] for at in erased)
    assert medium.read_only


def test_a_missing_or_short_file_is_neither_made_nor_grown(tmp_path):
    path = tmp_path / "spare.bin"
    drive = DriveStore(lambda *_: None, str(path))
    with pytest.raises(OSError):
        drive.write(REPLAY, b"replay")
    assert not path.exists()
    path.write_bytes(bytes(5000))
    with pytest.raises(OSError):
        drive.write(REPLAY, b"replay")
    assert path.read_bytes() == bytes(5000)
    assert drive.read(REPLAY) == []


def test_the_last_replay_is_found_as_a_computer_comes_and_goes(monkeypatch):
    medium = CircuitFlash(monkeypatch)
    for computer, replay in ((False, b"1" * 8300), (True, b"2" * 2000), (False, b"3" * 2050)):
        medium.computer = computer
        medium.power_on().write(REPLAY, replay)
        medium.computer = True
        assert medium.power_on().read(REPLAY) == [replay]
    with pytest.raises(OSError):
        medium.power_on().write(REPLAY, bytes(LARGEST_LOGGED_REPLAY + 1))
    assert medium.power_on().read(REPLAY) == []


def test_the_log_holds_the_largest_of_everything_at_once(monkeypatch):
    medium = CircuitFlash(monkeypatch, computer=True)
    largest = {PROFILE: b"p" * 900, GAME: b"g" * 550, REPLAY: b"r" * LARGEST_LOGGED_REPLAY}
    for slot in SLOTS * 3:
        medium.power_on().write(slot, largest[slot])
    assert newest(medium.power_on()) == largest


def test_a_replay_gives_way_to_the_profile_and_the_game(monkeypatch):
    medium = CircuitFlash(monkeypatch, computer=True)
    store = medium.power_on()
    store.write(REPLAY, b"r" * LARGEST_LOGGED_REPLAY)
    store.write(PROFILE, b"p" * 1500)
    store.write(GAME, b"g" * 1500)
    with pytest.raises(OSError):
        store.write(REPLAY, b"R" * LARGEST_LOGGED_REPLAY)
    assert newest(medium.power_on()) == {PROFILE: b"p" * 1500, GAME: b"g" * 1500, REPLAY: None}


def test_a_write_that_cannot_fit_fails_and_loses_nothing(medium):
    store = medium.power_on()
    store.write(PROFILE, b"profile")
    store.write(GAME, b"game")
    with pytest.raises(OSError):
        store.write(GAME, bytes(len(medium.flash)))
    assert newest(medium.power_on()) == {PROFILE: b"profile", GAME: b"game", REPLAY: None}


def test_a_wiped_sector_falls_back_to_the_second_copy(monkeypatch):
    medium = CircuitFlash(monkeypatch)
    store = medium.power_on()
    store.write(PROFILE, b"profile")
    while not erases_nvm(medium.changes):
        store.write(GAME, bytes(500))
    medium.flash[:SECTOR] = ERASED
    assert medium.power_on().read(PROFILE) == [b"profile"]
