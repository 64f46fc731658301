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
        with TemporaryDirectory() as root:
            folder = Path(root, _FOLDER)
            _copy(saves, FileStore(str(folder)))
            files = {_FOLDER + path.name: path.read_bytes() for path in folder.glob("*")}
        board.power_cycle(flash_with(board.runtime, board.image, board.files | files))
    else:
        sector, flash = bytearray(b"\xff" * SECTOR), board.flash
        _copy(saves, CircuitPythonStore(sector, Store()))
        board.power_cycle(flash[:NVM_OFFSET] + sector + flash[FAT_OFFSET:])


def _copy(saves: Store, other: Store) -> None:
    for slot, copies in saves.slots.items():
        other.write(slot, copies[0])
