"""Reads and writes the saves in an emulated board's flash, with the board's own store code."""

from pathlib import Path
from tempfile import TemporaryDirectory

from core.storage.store import SLOTS, Store
from firmware.device.circuitpython.drive import PATH, DriveStore
from firmware.device.circuitpython.store import CircuitPythonStore
from firmware.device.file_store import FileStore
from firmware.runtimes import MICROPYTHON
from sim.emulator.contents import FAT_OFFSET, files_in, flash_with
from sim.emulator.flash import SECTOR
from sim.emulator.handheld import Handheld
from sim.tools.save_files import copy_saves, save_files

NVM_OFFSET = FAT_OFFSET - SECTOR
_FOLDER = "saves/"


def saves_in(runtime: str, flash: bytes) -> Store:
    """A copy in memory of every slot."""
    with TemporaryDirectory() as root:
        Path(root, _FOLDER).mkdir()
        for path, data in files_in(runtime, flash).items():
            if path.startswith(_FOLDER):
                Path(root, path).write_bytes(data)
        if runtime == MICROPYTHON:
            store: Store = FileStore(str(Path(root, _FOLDER)))
        else:
            drive = DriveStore(lambda *_: None, str(Path(root, PATH)))
            store = CircuitPythonStore(bytearray(flash[NVM_OFFSET:FAT_OFFSET]), drive)
        copy = Store()
        copy.slots = {slot: store.read(slot) for slot in SLOTS}
        return copy


def programs_in(runtime: str, flash: bytes) -> dict[str, bytes]:
    """Every file that is not a save."""
    files = files_in(runtime, flash)
    return {path: data for path, data in files.items() if not path.startswith(_FOLDER)}


def put_saves(board: Handheld, saves: Store) -> None:
    """Switches a new board off and on, with these where its own store would have put them."""
    if board.runtime == MICROPYTHON:
        board.power_cycle(flash_with(board.runtime, board.image, board.files | save_files(saves)))
        return
    flash, sector = bytearray(board.flash), bytearray(b"\xff" * SECTOR)
    copy_saves(saves, CircuitPythonStore(sector, Store()))
    flash[NVM_OFFSET:FAT_OFFSET] = sector
    board.power_cycle(bytes(flash))
