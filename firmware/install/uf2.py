"""UF2, the format that a board in BOOTSEL mode takes: 512-byte blocks, each with its address."""

import struct
from collections.abc import Iterator

FLASH_START = 0x10000000
BLOCK_SIZE = 512
PAGE_SIZE = 256  # the payload of a block
SECTOR_SIZE = 4096
SMALLEST_FLASH = 2 * 1024 * 1024  # a Pico's

RP2040 = "RP2040"
RP2350 = "RP2350"
_RP2040_FAMILY = 0xE48BFF56
_CHIPS = {_RP2040_FAMILY: RP2040, 0xE48BFF59: RP2350, 0xE48BFF5A: RP2350, 0xE48BFF5B: RP2350}

# Magic, flags, address, payload size, block number, block count, family, payload, magic.
_BLOCK = struct.Struct("<8s6I476s4s")
_OPENING = b"UF2\nWQ]\x9e"
_CLOSING = b"0o\xb1\n"
_HAS_FAMILY = 0x2000


def chips(image: bytes) -> set[str]:
    """The chips that an image has code for. Raises ValueError unless it is a whole UF2 file."""
    return {_CHIPS[family] for family, _, _ in _blocks(image) if family in _CHIPS}


def pages(image: bytes) -> dict[int, bytes]:
    """What an image writes, by address."""
    return {address: payload for _, address, payload in _blocks(image)}


def paged(address: int, data: bytes) -> dict[int, bytes]:
    return {address + at: data[at : at + PAGE_SIZE] for at in range(0, len(data), PAGE_SIZE)}


def for_rp2040(contents: dict[int, bytes]) -> bytes:
    return _image(contents, _RP2040_FAMILY)


def erasing(image: bytes) -> bytes:
    """The same image, which also blanks the flash where either runtime's files and saves begin."""
    blocks = list(_blocks(image))
    family = next(family for family, _, _ in blocks if family in _CHIPS)
    code = {address: payload for kind, address, payload in blocks if kind == family}
    # An RP2350's image opens with a block of another family, which its boot ROM needs as it is.
    starts = [at * BLOCK_SIZE for at, (kind, _, _) in enumerate(blocks) if kind != family]
    others = b"".join(image[start : start + BLOCK_SIZE] for start in starts)
    return others + _image(paged(FLASH_START, b"\xff" * SMALLEST_FLASH) | code, family)


def _image(contents: dict[int, bytes], family: int) -> bytes:
    """Fills out every sector, because the boot ROM works out when to erase from block numbers."""
    sectors = sorted({address - address % SECTOR_SIZE for address in contents})
    addresses = [sector + at for sector in sectors for at in range(0, SECTOR_SIZE, PAGE_SIZE)]
    blocks = []
    for number, address in enumerate(addresses):
        header = (_HAS_FAMILY, address, PAGE_SIZE, number, len(addresses), family)
        payload = contents.get(address, b"").ljust(PAGE_SIZE, b"\xff")
        blocks.append(_BLOCK.pack(_OPENING, *header, payload, _CLOSING))
    return b"".join(blocks)


def _blocks(image: bytes) -> Iterator[tuple[int, int, bytes]]:
    if not image.startswith(_OPENING):
        raise ValueError("is not a UF2 file")
    if len(image) % BLOCK_SIZE:
        raise ValueError("is cut short")
    for fields in _BLOCK.iter_unpack(image):
        opening, _, address, size, _, count, family, payload, closing = fields
        if (opening, closing) != (_OPENING, _CLOSING):
            raise ValueError("is damaged")
        if count > len(image) // BLOCK_SIZE:
            raise ValueError("is cut short")
        yield family, address, payload[:size]
