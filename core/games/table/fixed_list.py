"""A list of moves or pieces that has all its room from the start, so that play never allocates."""

from core.games.table.moves import NOTHING
from core.state import Stateful, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class FixedList(Stateful):
    """The first `count` of its `items` are in use. It is stored as a plain list of those."""

    def __init__(self, items: "list[int] | bytearray") -> None:
        self.items = items
        self.count = 0

    def __len__(self) -> int:
        return self.count

    def append(self, item: int) -> None:
        self.items[self.count] = item
        self.count += 1

    def last(self) -> int:
        return self.items[self.count - 1] if self.count else NOTHING

    def pop(self) -> int:
        self.count -= 1
        return self.items[self.count]

    def snapshot(self) -> "list[Any]":
        return list(self.items[: self.count])

    def restore(self, values: "list[Any]") -> None:
        require(isinstance(values, list) and len(values) <= len(self.items))
        self.count = 0
        for item in values:
            require(isinstance(item, int) and (0 <= item < 256 or isinstance(self.items, list)))
            self.append(item)
