"""What a store puts before each copy, to put copies in order and to know a damaged one."""

import struct
from binascii import crc32

_FORMAT = "<BIII"  # the slot's initial, serial number, bytes of data, checksum
HEADER_SIZE = 13


def make_header(initial: int, serial: int, data: bytes) -> bytes:
    checked = struct.pack(_FORMAT[:-1], initial, serial, len(data))
    return checked + struct.pack("<I", crc32(data, crc32(checked)))


def serial_in(header: bytes) -> int:
    return _field(header, 1)


def size_in(header: bytes) -> int:
    return _field(header, 2)


def is_intact(header: bytes, data: bytes) -> bool:
    return len(header) == HEADER_SIZE and header == make_header(header[0], serial_in(header), data)


def _field(header: bytes, index: int) -> int:
    return int(struct.unpack(_FORMAT, header)[index]) if len(header) == HEADER_SIZE else 0
