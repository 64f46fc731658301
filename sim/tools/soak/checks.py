"""What must hold throughout a soak."""

from core.storage.save import Save
from core.storage.store import Store


class SoakError(Exception):
    """Something was lost, or a promise was broken."""


def require(holds: object, failure: str) -> None:
    if not holds:
        raise SoakError(failure)


def kept_in(store: Store) -> tuple[object, object]:
    """The profile and the game that the next power-on would find, with no complaint."""
    save = Save(store)
    require(not save.notices, f"the saves do not load: {save.notices}")
    return (
        save.settings,
        save.initials,
        save.bests.unpacked(),
        save.duels.unpacked(),
    ), save.has_game() and save.game()
