"""Reads what a board has saved, through the board's own store. It writes nothing there."""

from core.storage.record import NewerRecordError, RecordError, check
from core.storage.store import SLOTS
from firmware.errors import UserError
from firmware.install.link import BoardError, Link
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON

OPEN_STORE = {
    MICROPYTHON: "from firmware.device.file_store import FileStore as open_store",
    CIRCUITPYTHON: "from firmware.device.circuitpython.store import open_store",
}
_PIECE_SIZE = 1024


def read_saves(link: Link) -> dict[str, bytes]:
    """The newest whole record of each slot that has one."""
    identity = link.identity()
    identity.require_usable()
    try:
        link.run(OPEN_STORE[identity.runtime])
    except BoardError:
        raise UserError(f"{link.name} does not have the game; flash it first") from None
    saves = {}
    for slot in SLOTS:
        copies = _copies(link, slot)
        whole = [data for data in copies if _is_whole(slot, data)]
        if whole:
            saves[slot] = whole[0]
        if whole[:1] != copies[:1]:
            print(f"The last {slot} is damaged: {'took the one before' if whole else 'left out'}")
    return saves


def _copies(link: Link, slot: str) -> list[bytes]:
    link.run(f"copies = open_store().read({slot!r})")
    sizes = link.evaluate("[len(data) for data in copies]")
    return [_fetch(link, f"copies[{index}]", size) for index, size in enumerate(sizes)]


def _fetch(link: Link, name: str, size: int) -> bytes:
    starts = range(0, size, _PIECE_SIZE)
    return b"".join(link.evaluate(f"bytes({name}[{at}:{at + _PIECE_SIZE}])") for at in starts)


def _is_whole(slot: str, data: bytes) -> bool:
    try:
        check(slot, data)
    except RecordError as error:
        return isinstance(error, NewerRecordError)
    return True
