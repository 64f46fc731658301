"""How we know our own files: each ends in a line with a checksum of its contents and its path.

A file that someone has edited, or copied to another name, is thereby theirs. No list is kept, so
none can go out of date when a cable is pulled. Python reads the line as a comment, and the loader
of .mpy files stops before it.
"""

from binascii import crc32
from typing import NamedTuple


def _line(path: str, checksum: int) -> bytes:
    return b"\n# quadromino %08x\n" % crc32(path.encode(errors="replace"), checksum)


STAMP_SIZE = len(_line("", 0))
LARGEST_FILE = 512 * 1024  # anything larger is not ours, and need not be read


class Fingerprint(NamedTuple):
    """Enough of a file to tell whose it is, and whether it is the one wanted."""

    size: int
    checksum: int = 0  # of all but the tail
    tail: bytes = b""  # its last STAMP_SIZE bytes

    def is_ours(self, path: str) -> bool:
        return self.tail == _line(path, self.checksum)


def stamped(path: str, data: bytes) -> bytes:
    return data + _line(path, crc32(data))


def fingerprint(data: bytes) -> Fingerprint:
    return Fingerprint(len(data), crc32(data[:-STAMP_SIZE]), data[-STAMP_SIZE:])
