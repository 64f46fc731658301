import struct

import pytest

from firmware.errors import UserError
from firmware.install import boards, uf2
from firmware.install.factory import factory_image
from firmware.install.filesystem import LITTLEFS_OFFSET, LITTLEFS_SIZE
from sim.cli import main

PICO = boards.load("pico")
RUNTIME = b"MicroPython on a Raspberry Pi Pico with RP2040".ljust(4096 + 256, b".")


def runtime_file(tmp_path, code=RUNTIME):
    """Like the real one, it ends part of the way through a sector."""
    whole = uf2.for_rp2040(uf2.paged(uf2.FLASH_START, code))
    count = -(-len(code) // 256)
    blocks = [whole[at : at + 512] for at in range(0, count * 512, 512)]
    path = tmp_path / "runtime.uf2"
    path.write_bytes(b"".join(b[:24] + struct.pack("<I", count) + b[28:] for b in blocks))
    return path


def test_the_blocks_are_what_the_boot_rom_takes(tmp_path):
    image = factory_image(PICO, runtime_file(tmp_path))
    count, addresses = len(image) // 512, []
    for number, fields in enumerate(struct.iter_unpack("<8I476xI", image)):
        address = fields[3]
        assert fields[:3] == (0x0A324655, 0x9E5D5157, 0x2000)
        assert fields[4:] == (256, number, count, 0xE48BFF56, 0x0AB16F30)
        assert address % 4096 == number % 16 * 256  # the ROM erases by block number
        addresses.append(address - 0x10000000)
    filesystem = range(LITTLEFS_OFFSET, LITTLEFS_OFFSET + LITTLEFS_SIZE, 256)
    assert addresses == [*range(0, 8192, 256), *filesystem]
    assert addresses[-1] + 256 == 2 * 1024 * 1024
    assert b"".join(uf2.pages(image).values())[:8192] == RUNTIME.ljust(8192, b"\xff")


@pytest.mark.parametrize(
    "code",
    [
        RUNTIME.replace(b"Pico with", b"Pico W with"),
        RUNTIME.replace(b"MicroPython", b"Something"),
        RUNTIME.ljust(LITTLEFS_OFFSET + 1),
    ],
    ids=["pico-w", "other", "overlapping"],
)
def test_a_runtime_that_keeps_its_files_elsewhere_is_refused(tmp_path, code):
    with pytest.raises(UserError, match="not stock MicroPython for the plain"):
        factory_image(PICO, runtime_file(tmp_path, code))


def test_the_command_does_not_overwrite_its_input(tmp_path, capsys):
    path = runtime_file(tmp_path)
    before = path.read_bytes()
    assert main(["factory-image", "--image", str(path), "--out", str(path)]) == 1
    assert "named twice" in capsys.readouterr().err and path.read_bytes() == before
