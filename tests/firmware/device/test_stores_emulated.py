"""The stores on the stock runtimes, with the power cut while the flash is busy."""

from itertools import count
from random import Random

import pytest

from core.storage.store import GAME, PROFILE, REPLAY, SLOTS
from tests.emulated import both_runtimes, handheld

saves = pytest.importorskip("sim.tools.soak.saves", reason="the emulator extra is not installed")

OPEN = {
    "micropython": "from firmware.device.file_store import FileStore\nstore = FileStore()",
    "circuitpython": "from firmware.device.circuitpython.store import *\nstore = open_store()",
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
@pytest.mark.parametrize(
    "moments, boots", [(16, 1), pytest.param(200, 200, marks=pytest.mark.slow)]
)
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
