"""Saves from memory, as files."""

from pathlib import Path
from tempfile import TemporaryDirectory

from core.storage.store import Store
from firmware.device.file_store import FileStore


def save_files(saves: Store) -> dict[str, bytes]:
    """As MicroPython keeps them."""
    with TemporaryDirectory() as root:
        copy_saves(saves, FileStore(str(Path(root, "saves"))))
        return {"saves/" + path.name: path.read_bytes() for path in Path(root, "saves").glob("*")}


def copy_saves(saves: Store, other: Store) -> None:
    for slot, copies in saves.slots.items():
        other.write(slot, copies[0])
