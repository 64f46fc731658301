"""The contract of core.storage.store, on each runtime's flash."""

from contextlib import suppress
from random import Random

import pytest

from core.storage.store import GAME, PROFILE, REPLAY, SLOTS
from firmware.device.circuitpython.drive import LARGEST, DriveStore
from firmware.device.file_store import FileStore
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
        if chance.random() < 0.3:
            store.rest()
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
        medium.power_on().write(REPLAY, bytes(4000))
    assert medium.power_on().read(REPLAY) == []


def revised(chance, record, growth=0):
    """As a new result changes a profile: at its head, somewhere within, and in its checksum."""
    at = chance.randrange(12, len(record) - 12)
    middle = record[12:at] + chance.randbytes(4 + growth) + record[at + 4 : -4]
    return chance.randbytes(12) + middle + chance.randbytes(4)


@pytest.mark.parametrize("computer", [False, True])
@pytest.mark.parametrize("profile_size", [100, 600, 1500])
@pytest.mark.parametrize("game_size", [300, 600, 1200])
def test_stopping_never_erases_the_only_copy_and_keeps_the_replay_that_fits(
    monkeypatch, computer, profile_size, game_size
):
    medium, chance = CircuitFlash(monkeypatch, computer), Random(6)
    store, written = medium.power_on(), {PROFILE: chance.randbytes(profile_size)}
    store.write(PROFILE, written[PROFILE])

    def write(slot, data):
        _, changes = noted_write(medium, store, slot, data)
        assert not (computer and erases_nvm(changes))
        written[slot] = data

    def write_replay(tape):
        replay = revised(chance, tape)[: store.replay_room()]
        with suppress(OSError):
            medium.changes = []
            store.write(REPLAY, replay)
        assert not (computer and erases_nvm(medium.changes))
        assert store.read(REPLAY) in ([replay], [] if computer else [replay])
        return store.read(REPLAY) == [replay]

    kept = []
    for _ in range(25):
        tape = bytes(40)
        for _ in range(chance.randrange(8)):
            store.make_room()
            tape += chance.randbytes(400)
            write(GAME, chance.randbytes(game_size))
            kept.append(write_replay(tape))
        store.make_room()
        write(PROFILE, revised(chance, written[PROFILE]))
        write(GAME, chance.randbytes(14))
        kept.append(write_replay(tape + chance.randbytes(200)))
        store = medium.power_on()
        assert {slot: store.read(slot)[0] for slot in written} == written and not store.has_lost
    assert all(kept) or (computer and (game_size > 600 or sum(kept) > 0.9 * len(kept)))


def test_making_room_twice_erases_once(monkeypatch):
    medium = CircuitFlash(monkeypatch, computer=True)
    store = medium.power_on()
    for slot, size in ((GAME, 600), (PROFILE, 1500), (GAME, 1300)):
        store.write(slot, bytes(size))
    for _ in range(3):
        medium.power_on().make_room()
    assert sum(change.erases for change in medium.changes) == 1


@pytest.mark.parametrize("older_copy", [False, True])
@pytest.mark.parametrize("computer", [False, True])
def test_a_cut_in_an_erase_is_reported_if_there_was_no_second_copy(
    monkeypatch, computer, older_copy
):
    medium, chance = CircuitFlash(monkeypatch), Random(7)
    store = medium.power_on()
    store.write(PROFILE, b"old")
    while older_copy and not erases_nvm(medium.changes):
        store.write(GAME, chance.randbytes(600))
    medium.computer, medium.changes = computer, []
    store.write(PROFILE, b"new")
    while not erases_nvm(medium.changes):
        store.write(GAME, chance.randbytes(600))
        before = bytes(medium.flash[:SECTOR])
        store.make_room()
    medium.flash[:SECTOR] = bytes(byte | chance.getrandbits(8) for byte in before)
    store = medium.power_on()
    assert store.has_lost == computer
    assert store.read(PROFILE)[:1] == ([b"old"] * older_copy if computer else [b"new"])
    store.make_room()
    assert not medium.power_on().has_lost


def test_a_long_replay_is_read_whole_and_can_be_replaced(tmp_path):
    replay = Random(8).randbytes(40_000)
    FileStore(str(tmp_path)).write(REPLAY, replay)
    FileStore(str(tmp_path)).write(REPLAY, b"next")
    assert FileStore(str(tmp_path)).read(REPLAY) == [b"next", replay]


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


@pytest.mark.parametrize("computer", [False, True])
def test_at_rest_a_replay_is_stored_with_no_copy_of_the_log_and_a_cut_loses_nothing(
    monkeypatch, computer
):
    medium = CircuitFlash(monkeypatch, computer=computer)
    store = medium.power_on()
    old = {PROFILE: Random(1).randbytes(900), GAME: b"game", REPLAY: b"old" * 20}
    for slot, data in old.items():
        store.write(slot, data)
    store.rest()
    before, changes = noted_write(medium, store, REPLAY, b"new" * 100)
    new = old | {REPLAY: b"new" * 100}
    assert newest(store) == new and not store._log._log
    found = [newest(medium.power_on(flash)) for flash in cut_at_every_byte(before, changes)]
    assert all(copies in (old, new) for copies in found) and found[-1] == new
