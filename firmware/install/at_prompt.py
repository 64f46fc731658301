"""Functions that the desktop types in at a board's prompt, and then calls. Either runtime."""

import os
import sys
from binascii import a2b_base64, crc32

_FOLDER = 0x4000  # in a file's mode
_CHUNK = 1024


def identity() -> "tuple[object, ...]":
    python = sys.implementation
    return python.name, python.version[:3], os.uname().machine, getattr(python, "_mpy", 0) & 255


def survey(folders: "tuple[str, ...]", tail_size: int, largest: int) -> "dict[str, object]":
    found: dict[str, object] = {}
    waiting = os.listdir("/")
    while waiting:
        path = waiting.pop()
        status = os.stat("/" + path)
        if not status[0] & _FOLDER:
            size = status[6]
            found[path] = _fingerprint(path, size, tail_size) if size <= largest else (size,)
            continue
        found[path] = None
        if path.split("/")[0].lower() in folders:
            waiting.extend([path + "/" + name for name in os.listdir("/" + path)])
    return found


def _fingerprint(path: str, size: int, tail_size: int) -> "tuple[int, int, bytes]":
    checksum = 0
    body_size = size - tail_size
    with open("/" + path, "rb") as file:
        for at in range(0, body_size, _CHUNK):
            checksum = crc32(file.read(min(_CHUNK, body_size - at)), checksum)
        return size, checksum, file.read(tail_size)


def space() -> "tuple[int, int]":
    status = os.statvfs("/")
    return status[1] * status[3], status[1]


def write(path: str, pieces: "list[str]", partial: str) -> None:
    for folder in _folders_of(path):
        try:
            os.stat(folder)
        except OSError:
            os.mkdir(folder)
    with open("/" + path + partial, "wb") as file:
        for piece in pieces:
            file.write(a2b_base64(piece))
    rename(path + partial, path)


def rename(path: str, new_path: str) -> None:
    os.rename("/" + path, "/" + new_path)
    os.sync()


def remove(path: str) -> None:
    os.remove("/" + path)
    for folder in reversed(_folders_of(path)):
        if not os.listdir(folder):
            os.rmdir(folder)


def _folders_of(path: str) -> "list[str]":
    parts = path.split("/")
    return ["/" + "/".join(parts[:depth]) for depth in range(1, len(parts))]
