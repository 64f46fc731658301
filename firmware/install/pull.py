"""Reads what a board has saved, through the board's own store. It writes nothing there."""

from contextlib import suppress

from core.storage.store import SLOTS
from firmware.errors import UserError
from firmware.install.backup import Saves, newest_whole
from firmware.install.link import BoardError, Link
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON

OPEN_STORE = {
    MICROPYTHON: "from firmware.device.file_store import FileStore as open_store",
    CIRCUITPYTHON: "from firmware.device.circuitpython.store import open_store",
}
_OPEN_STORE_IN_0_1 = "from firmware.device.circuitpython_store import open_store"
PIECE_SIZE = 1024


class NoGameError(UserError):
    def __init__(self, link: Link) -> None:
        super().__init__(f"{link.name} does not have the game; flash it first")


def read_saves(link: Link) -> Saves:
    """The newest whole record of each slot that has one. Leaves `store` open at the prompt."""
    identity = link.identity()
    identity.require_known_chip()
    _import_store(link, identity.runtime)
    link.run("store = open_store()")
    return {slot: data for slot in SLOTS if (data := newest_whole(slot, copies_of(link, slot)))}


def _import_store(link: Link, runtime: str) -> None:
    for source in (OPEN_STORE[runtime], _OPEN_STORE_IN_0_1):
        with suppress(BoardError):
            link.run(source)
            return
    raise NoGameError(link)


def copies_of(link: Link, slot: str) -> list[bytes]:
    link.run(f"copies = store.read({slot!r})")
    sizes = link.evaluate("[len(data) for data in copies]")
    copies = [_fetch(link, f"copies[{index}]", size) for index, size in enumerate(sizes)]
    link.run("del copies")
    return copies


def _fetch(link: Link, name: str, size: int) -> bytes:
    starts = range(0, size, PIECE_SIZE)
    return b"".join(link.evaluate(f"bytes({name}[{at}:{at + PIECE_SIZE}])") for at in starts)
