"""Values that are nearly right, for records whose checksum is good and whose contents are not."""

from copy import deepcopy

ODD_NUMBERS = (-1, 0, 1, 2, 4, 7, 9, 25, 255, 5000, -5000, 2**29, 2**36)
ODD_VALUES = (b"", b"\xff" * 40, "", "text", "é", [], [0], [[]], [3] * 300)


def spoiled(values, chance):
    """A copy with one thing changed, somewhere."""
    values = deepcopy(values)
    items, index = chance.choice(list(_places(values)))
    old = items[index]
    roll = chance.random()
    if roll < 0.1:
        del items[index]
    elif roll < 0.25:
        items[index] = chance.choice(ODD_VALUES)
    elif isinstance(old, bytes):
        items[index] = chance.randbytes(len(old))
    else:
        items[index] = chance.choice(ODD_NUMBERS)
    return values


def _places(items):
    for index, item in enumerate(items):
        yield items, index
        if isinstance(item, list):
            yield from _places(item)
