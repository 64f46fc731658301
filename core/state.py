"""Objects whose state can be taken out as plain data, and put back."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Stateful:
    """FIELDS names every attribute that changes in play; their order is part of the save format.

    A field is an int, a bool, a bytearray, a list of ints, a Stateful or a list of Statefuls.
    """

    FIELDS: tuple[str, ...] = ()

    def snapshot(self) -> "list[Any]":
        return [_plain(getattr(self, name)) for name in self.FIELDS]

    def restore(self, values: "list[Any]") -> None:
        """Takes a snapshot of an object that was built with the same arguments as this one."""
        if len(values) != len(self.FIELDS):
            raise ValueError("wrong number of fields")
        for name, value in zip(self.FIELDS, values):
            setattr(self, name, _restored(getattr(self, name), value))


def _plain(value: "Any") -> "Any":
    if isinstance(value, (int, bool)):  # on the boards, a bool is not an int
        return value
    if isinstance(value, Stateful):
        return value.snapshot()
    if isinstance(value, bytearray):
        return bytes(value)
    return [_plain(item) for item in value] if _holds_objects(value) else list(value)


def _restored(old: "Any", value: "Any") -> "Any":
    """Containers are refilled in place, so whoever shares one keeps sharing it."""
    if isinstance(old, bool):
        return bool(value)
    if isinstance(old, int):
        return int(value)
    if isinstance(old, Stateful):
        old.restore(value)
    elif _holds_objects(old):
        for item, item_values in zip(old, value):
            item.restore(item_values)
    else:
        old[:] = value
    return old


def _holds_objects(items: "Any") -> bool:
    return len(items) > 0 and isinstance(items[0], Stateful)
