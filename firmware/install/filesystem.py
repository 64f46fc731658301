"""The file system that MicroPython keeps in a Pico's flash."""

from collections.abc import Mapping
from posixpath import dirname

from littlefs import LittleFS

LITTLEFS_OFFSET = 0xA0000
LITTLEFS_SIZE = 1408 * 1024
BLOCK_SIZE = 4096


def littlefs_image(files: Mapping[str, bytes]) -> bytes:
    """The LITTLEFS_SIZE bytes of flash from LITTLEFS_OFFSET on."""
    volume = LittleFS(
        block_size=BLOCK_SIZE,
        block_count=LITTLEFS_SIZE // BLOCK_SIZE,
        prog_size=256,
        read_size=32,
        cache_size=1024,
        disk_version=0x0002_0001,  # under 2.0, the board's first save would erase two sectors
    )
    for path, data in files.items():
        if dirname(path):
            volume.makedirs(dirname(path), exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(data)
    volume.unmount()
    return bytes(volume.context.buffer)
