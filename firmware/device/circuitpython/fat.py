"""Reads the drive's FAT to see how saves/spare.bin lies in flash. Loaded only at power-on."""

from struct import unpack

from firmware.device.circuitpython.drive import FILE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FLASH_START = 0x10000000
_DRIVE_OFFSETS = (0x100000, 0x181000)  # most boards, and those with a radio
_DRIVE_SIZE = 0xE00000  # at most
_BLOCK = 512
_ENTRY = 32  # of a directory
_FAT12_CLUSTERS = 4085


def spare_is_in_one_piece() -> bool:
    """False too if that cannot be told."""
    try:
        from memorymap import AddressRange

        for offset in _DRIVE_OFFSETS:
            drive = AddressRange(start=_FLASH_START + offset, length=_DRIVE_SIZE)
            if drive[510:512] == b"\x55\xaa":
                return is_in_one_piece(drive)
    except (ImportError, ValueError):
        pass
    return False


def is_in_one_piece(drive: "Any") -> bool:
    """`drive` gives the bytes of a FAT12 or FAT16 volume by slices."""
    block, blocks, reserved, fats, roots, total, _, fat_blocks = unpack("<HBHBHHBH", drive[11:24])
    if block != _BLOCK or not (blocks and roots and total):
        return False
    fat, cluster_size = reserved * _BLOCK, blocks * _BLOCK
    root = fat + fats * fat_blocks * _BLOCK
    data = root + roots * _ENTRY
    is_fat12 = (total * _BLOCK - data) // cluster_size <= _FAT12_CLUSTERS
    folder = _first_cluster(drive, root, data - root, b"SAVES      ")
    folder_start = data + (folder - 2) * cluster_size
    first = folder and _first_cluster(drive, folder_start, cluster_size, b"SPARE   BIN")
    for cluster in range(first, first + (FILE_SIZE - 1) // cluster_size):
        at = fat + (cluster * 3 // 2 if is_fat12 else cluster * 2)
        following = unpack("<H", drive[at : at + 2])[0]
        if is_fat12:
            following = following >> 4 * (cluster & 1) & 0xFFF
        if not first or following != cluster + 1:
            return False
    return True


def _first_cluster(drive: "Any", start: int, size: int, name: bytes) -> int:
    """0 if the directory has no such name."""
    for at in range(start, start + size, _ENTRY):
        entry = drive[at : at + _ENTRY]
        if not entry[0]:
            break
        if entry[:11] == name:
            return int(unpack("<H", entry[26:28])[0])
    return 0
