"""Version 1 stored each choice as its place in a list. These are the lists as they were then."""

from core.storage.record import mapping, pairs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAMES = {"c": "classic.", "m": "modern.", "s": "sackson.", "r": "race."}
_NAMES = (
    ("sound music flash ghost swap strict heart", "OFF ON"),
    ("light", "1 2 3 4 5"),
    ("upright", "OFF RIGHT LEFT"),  # left was -1
    ("strength", "NOVICE CASUAL STEADY SHARP FIERCE"),
    ("repeat", "INSTANT 1 2 3 4 5 6"),
    ("seat1 seat2 seat3 seat4", "PERSON GREEDY EASY MEDIUM HARD EMPTY"),
    ("house", "LAST COUNTS"),
    ("c.previews", "HIDDEN SHOWN"),
    ("c.mode", "classic classic-b"),
    ("m.mode", "marathon sprint ultra versus"),
)


def upgrade_profile(values: "list[Any]") -> "list[Any]":
    initials, choices, bests, duels = values
    settings = {}
    for key, value in mapping(choices, int).items():
        prefix, _, choice = key.rpartition(".")
        new_key = _GAMES[prefix] + choice if prefix in _GAMES else key
        settings[new_key] = _named(key, value)
    return [initials, pairs(settings), bests, duels]


def upgrade_options(values: "list[Any]") -> "list[Any]":
    """The values of a stored game or a replay, which both have their options third."""
    options = {key: _named(key, value) for key, value in mapping(values[2], int).items()}
    options["revision"] = 1
    return values[:2] + [pairs(options)] + values[3:]


def _named(key: str, value: int) -> "int | str":
    for keys, names in _NAMES:
        if key in keys.split() or key[1:2] == "." and key[2:] in keys.split():
            least = -1 if key == "upright" else 0
            if least <= value < least + len(names.split()):
                return names.split()[value]
    return value
