"""What flash memory holds if the power goes part of the way through a change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

SECTOR = 4096
ERASED = b"\xff" * SECTOR


@dataclass(frozen=True)
class Change:
    """The programming of some bytes or, with no data, the erasing of a sector."""

    address: int
    data: bytes = b""

    @property
    def erases(self) -> bool:
        return not self.data

    def apply(self, flash: bytearray) -> None:
        data = self.data or ERASED
        flash[self.address : self.address + len(data)] = data

    def apply_partly(self, flash: bytearray, chance: Random) -> None:
        """An erase has raised some bits everywhere; programming has stopped inside some byte."""
        if self.erases:
            share = chance.choice((0.001, 0.1, 1))
            for address in chance.sample(range(SECTOR), int(SECTOR * share)):
                flash[self.address + address] |= chance.getrandbits(8)
        else:
            count = chance.randrange(len(self.data))
            flash[self.address : self.address + count] = self.data[:count]
            flash[self.address + count] &= self.data[count] | chance.getrandbits(8)


def cut_during(before: bytes, changes: Sequence[Change], index: int, chance: Random) -> bytearray:
    flash = bytearray(before)
    for change in changes[:index]:
        change.apply(flash)
    changes[index].apply_partly(flash, chance)
    return flash


def cut_at_every_byte(before: bytes, changes: Sequence[Change]) -> Iterator[bytes]:
    """The flash after each byte programmed, and during and after each erase."""
    flash = bytearray(before)
    chance = Random(0)
    for change in changes:
        if change.erases:
            for _ in range(4):
                change.apply_partly(flash, chance)
                yield bytes(flash)
            change.apply(flash)
            yield bytes(flash)
        for address, byte in enumerate(change.data, change.address):
            if flash[address] != byte:
                flash[address] = byte
                yield bytes(flash)
