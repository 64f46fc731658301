"""One UF2 file of MicroPython and the game, for a blank Pico."""

from pathlib import Path
from typing import TYPE_CHECKING

from firmware.build.files import board_files
from firmware.errors import UserError
from firmware.install import images, uf2
from firmware.install.filesystem import LITTLEFS_OFFSET, littlefs_image
from firmware.runtimes import MICROPYTHON

if TYPE_CHECKING:
    from firmware.device.profile import Profile

_FILESYSTEM_START = uf2.FLASH_START + LITTLEFS_OFFSET
_PICO_BANNER = b"Raspberry Pi Pico with RP2040"  # other builds keep their files elsewhere


def factory_image(profile: "Profile", image: Path | None = None) -> bytes:
    """Holds the empty blocks of the file system too, so that nothing older shows through."""
    path = images.runtime_image(MICROPYTHON, image)
    images.require_chip(path, uf2.RP2040)
    runtime = uf2.pages(path.read_bytes())
    code = b"".join(runtime.values())
    if b"MicroPython" not in code or _PICO_BANNER not in code or max(runtime) >= _FILESYSTEM_START:
        raise UserError(f"{path} is not stock MicroPython for the plain Raspberry Pi Pico")
    filesystem = littlefs_image(board_files(MICROPYTHON, profile))
    return uf2.for_rp2040(runtime | uf2.paged(_FILESYSTEM_START, filesystem))
