"""How we know our own files: each ends in a line that holds the checksum of the rest.

A file that someone has edited is thereby theirs. No list is kept, so none can go out of date when
a cable is pulled. Python reads the line as a comment, and the loader of .mpy files stops before it.
"""

from binascii import crc32
from typing import NamedTuple


def _line(checksum: int) -> bytes:
    return b"\n# quadromino %08x\n" % checksum


STAMP_SIZE = len(_line(0))


class Fingerprint(NamedTuple):
    """Enough of a file to tell whose it is, and whether it is the one wanted."""

    size: int
    checksum: int  # of all but the tail
    tail: bytes  # its last STAMP_SIZE bytes

    @property
    def is_ours(self) -> bool:
        return self.tail == _line(self.checksum)


def stamped(data: bytes) -> bytes:
    return data + _line(crc32(data))


def fingerprint(data: bytes) -> Fingerprint:
    return Fingerprint(len(data), crc32(data[:-STAMP_SIZE]), data[-STAMP_SIZE:])
