"""Opens a profile: initials, settings, best results, and wins and losses."""

from core.state import require
from core.storage.packed_table import PackedTable
from core.storage.record import mapping, unseal, version_of
from core.storage.store import PROFILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PLACES = 3  # in each table of best results
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-@"
MOST_COUNT = 99999999


def open_profile(data: bytes) -> "tuple[str, dict[str, Any], PackedTable, PackedTable]":
    """Raises ValueError unless it makes sense."""
    profile = unseal(PROFILE, data)
    if version_of(data) == 1:
        from core.storage.version1.choices import upgrade_profile

        profile = upgrade_profile(profile)
    initials, settings, bests, duels = profile
    bests = mapping(bests, list)
    duels = mapping(duels, list)
    require(_is_initials(initials))
    for entries in bests.values():
        require(len(entries) <= 2 * PLACES and len(entries) % 2 == 0)
        for at in range(0, len(entries), 2):
            require(_is_count(entries[at]) and _is_initials(entries[at + 1]))
    for opponent, (wins, losses) in duels.items():
        require(len(opponent) <= 20 and not opponent.upper().strip(INITIALS + " "))
        require(_is_count(wins) and _is_count(losses))
    return initials, mapping(settings, (int, str)), PackedTable(bests), PackedTable(duels)


def _is_initials(name: "Any") -> bool:
    return isinstance(name, str) and len(name) == 3 and not name.strip(INITIALS)


def _is_count(number: "Any") -> bool:
    return isinstance(number, int) and 0 <= number <= MOST_COUNT
