"""The stores on the stock runtimes, with the power cut while the flash is busy."""

from itertools import count
from random import Random

import pytest

from core.storage.store import GAME, PROFILE, REPLAY, SLOTS
from firmware.device.circuitpython.drive import FILE_SIZE, PATH
from firmware.device.circuitpython.fat import is_in_one_piece
from firmware.device.store_header import make_header
from tests.emulated import both_runtimes, handheld

saves = pytest.importorskip("sim.emulator.saves", reason="the emulator extra is not installed")
contents = pytest.importorskip("sim.emulator.contents")

OPEN = {
    "micropython": "from firmware.device.file_store import FileStore\nstore = FileStore()",
    "circuitpython": (  # the emulated computer never mounts the drive, so it can be written
        "import storage\nfrom firmware.device.circuitpython.store import *\n"
        "store = open_store(DriveStore(storage.remount))"
    ),
}
SIZES = {PROFILE: 300, GAME: 900, REPLAY: 2500}
ORDER = (PROFILE, GAME, GAME, REPLAY, GAME)


def write_with_cuts(board, slot, turn, chance):
    """Has the board write, and returns its flash as cuts at random moments would have left it."""
    cuts = []

    def look():
        if board.flash_writes and board.now < board.flash_writes[-1].end:
            odds = 0.008 if board.flash_writes[-1].is_erase else 0.06
            if chance.random() < odds:
                cuts.append(board.flash)
        if writing:
            board.at(board.now + 0.0003, look)

    writing = True
    look()
    board.execute(f"store.write({slot!r}, bytes([{turn % 250}]) * {SIZES[slot]})")
    writing = False
    return cuts


def read_on_the_desktop(runtime, flash):
    store = saves.saves_in(runtime, flash)
    return {slot: store.read(slot)[:1] for slot in SLOTS}


def read_on_the_board(board, flash):
    """Also checks that the board can save again."""
    board.power_cycle(flash)
    found = eval(
        board.execute(f"{OPEN[board.runtime]}\nprint({{s: store.read(s)[:1] for s in {SLOTS}}})")
    )
    board.execute("store.write('game', b'again')")
    assert read_on_the_desktop(board.runtime, board.flash) == found | {GAME: [b"again"]}
    return found


@both_runtimes
@pytest.mark.parametrize("moments, boots", [(16, 1), pytest.param(200, 40, marks=pytest.mark.slow)])
def test_a_cut_leaves_the_old_or_the_new_and_the_game_itself_whole(runtime, moments, boots):
    chance = Random(1)
    with handheld(runtime, autostart=False) as board, handheld(runtime) as second:
        board.execute(OPEN[runtime])
        programs = saves.programs_in(runtime, board.flash)
        state = {slot: [] for slot in SLOTS}
        tried = 0
        for turn in count():
            slot = ORDER[turn % len(ORDER)]
            old, state = state, state | {slot: [bytes([turn % 250]) * SIZES[slot]]}
            for flash in write_with_cuts(board, slot, turn, chance):
                assert saves.programs_in(runtime, flash) == programs
                assert read_on_the_desktop(runtime, flash) in (old, state)
                if tried < boots:
                    assert read_on_the_board(second, flash) in (old, state)
                tried += 1
            assert read_on_the_desktop(runtime, board.flash) == state
            if tried >= moments and turn > len(ORDER):
                break
        if runtime == "circuitpython":
            assert_only_nvm_and_our_file_were_erased(board)


def assert_only_nvm_and_our_file_were_erased(board):
    erased = {write.offset for write in board.flash_writes if write.is_erase}
    assert saves.NVM_OFFSET in erased
    flash = bytearray(board.flash)
    for offset in erased:
        flash[offset : offset + 4096] = b"\xa5" * 4096
    assert saves.programs_in(board.runtime, flash) == saves.programs_in(board.runtime, board.flash)
    assert saves.files_in(board.runtime, flash)["saves/spare.bin"].count(b"\xa5" * 4096) == len(
        erased - {saves.NVM_OFFSET}
    )


@pytest.mark.slow
def test_a_full_littlefs_refuses_a_write_and_keeps_what_it_has():
    fill_and_write = """
        store.write('replay', b'old' * 500)
        try:
            for number in range(352):
                with open('filler%d' % number, 'wb') as file:
                    file.write(bytes(4000))
        except OSError:
            try:
                store.write('replay', b'new' * 2700)
            except OSError:
                print(store.read('replay') == [b'old' * 500])
    """
    with handheld(autostart=False, files={"filler": bytes(800_000)}) as board:
        board.execute(OPEN["micropython"])
        assert board.execute(fill_and_write) == "True\n"


@pytest.mark.parametrize("size, outcome", [(40_000, "40000"), (300_000, "too long")])
def test_a_desktops_replay_is_read_if_memory_allows_and_can_be_replaced(size, outcome):
    data = bytes(size)
    files = {f"saves/replay.{n}": make_header(ord("r"), n + 1, data) + data for n in (0, 1)}
    read_and_replace = """
        try:
            print(len(store.read('replay')[0]))
        except MemoryError:
            print('too long')
        store.write('replay', b'next')
        print(store.read('replay')[0])
    """
    with handheld(autostart=False, files=files) as board:
        board.execute(OPEN["micropython"])
        assert board.execute(read_and_replace) == f"{outcome}\nb'next'\n"


IN_A_TIGHT_HEAP = """
import gc, os
from firmware.device.circuitpython.heap import claim_heap

def write():
    replay = os.urandom(4200)
    for _ in range(3):
        store.write('profile', os.urandom(1500))
        store.write('game', os.urandom(1300))
        store.make_room()
    store.write('replay', replay)
    return replay[-8:]

anchor, ballast = claim_heap(), [None] * 600
gc.collect()
count = 0
try:
    while True:
        ballast[count] = bytearray(4400 if count == 40 else 1000 if count % 2 else 1600)
        count += 1
except MemoryError:
    pass
try:
    while True:  # the small holes that loading has left
        ballast[count] = bytearray(48)
        count += 1
except MemoryError:
    pass
for at in range(20, 28, 2):
    ballast[at] = None
ballast[40] = None
gc.collect()
free = gc.mem_free()
end = write()
print(store.read('replay')[0][-8:] == end, free)
"""


@pytest.mark.slow
def test_circuitpython_stores_a_4_kb_replay_in_a_fragmented_heap():
    with handheld("circuitpython", autostart=False) as board:
        board.execute(OPEN["circuitpython"])
        worked, free = board.execute(IN_A_TIGHT_HEAP).split()
        assert worked == "True" and int(free) < 14_000


def scattered(flash):
    """With spare.bin put back into the gaps between other files, as on a much-used drive."""
    drive = bytearray(flash[contents.FAT_OFFSET :])
    with contents._mounted(drive) as volume:
        volume.remove("/" + PATH)
        for number in range(8):
            volume.write_file(f"/{number}.txt", bytes(2000))
        for number in range(0, 8, 2):
            volume.remove(f"/{number}.txt")
    with contents._mounted(drive) as volume:
        volume.write_file("/" + PATH, bytes(FILE_SIZE))
    return flash[: contents.FAT_OFFSET] + drive


WRITE_A_REPLAY = """
from firmware.device.circuitpython.store import open_store
store = open_store()
try:
    store.write('replay', bytes(4000))
except OSError:
    pass
store.write('game', b'done')
while True:
    pass
"""


@pytest.mark.parametrize(
    "usb, is_scattered",
    [(False, False), (False, True), pytest.param(True, False, marks=pytest.mark.slow)],
)
def test_the_drive_is_written_only_with_no_computer_and_spare_bin_in_one_piece(usb, is_scattered):
    with handheld("circuitpython", files={"code.py": WRITE_A_REPLAY.encode()}, usb=usb) as board:
        if is_scattered:
            board.power_cycle(scattered(board.flash))
        assert is_in_one_piece(board.flash[contents.FAT_OFFSET :]) != is_scattered
        board.run_until(lambda: b"done" in board.flash[saves.NVM_OFFSET :][:4096], step=0.1)
        wrote = any(write.offset >= contents.FAT_OFFSET for write in board.flash_writes)
        assert wrote == (not usb and not is_scattered)
