"""What a host supplies to keep bytes through a power cut."""

PROFILE = "profile"  # settings and best results: a few hundred bytes
GAME = "game"  # the game in progress: under 1 KB
REPLAY = "replay"  # the last game's buttons: up to about 8 KB on a board
SLOTS = (PROFILE, GAME, REPLAY)
_AMPLE = 1 << 29


def initial_of(slot: str) -> int:
    """On a board, slot[0] would add a name, and a save must not fail for want of room for one."""
    return slot.encode()[0]


class Store:
    """Named slots of opaque bytes. This one keeps them in memory; hosts replace its methods."""

    is_shared = False  # another program may write to it too
    has_lost = False  # a power cut has wiped what was stored, and the player should be told

    def __init__(self) -> None:
        self.slots: dict[str, list[bytes]] = {}

    def read(self, slot: str) -> list[bytes]:
        """Every copy of a slot that is held, newest first, damaged or not.

        Raises MemoryError if the newest is too large for this host, and leaves it alone.
        """
        return self.slots.get(slot, [])

    def write(self, slot: str, data: bytes) -> None:
        """Adds a copy and keeps the one before, or raises OSError.

        Cut off at any point, it leaves the newest copy as either the old data or the new.
        """
        self.slots[slot] = [data] + self.read(slot)[:1]

    def replay_room(self) -> int:
        """The most bytes that a replay's record may take. A longer game is cut to fit."""
        return _AMPLE

    def make_room(self) -> None:
        """The player is playing on, so now is the time for an erase that later writes will need."""

    def rest(self) -> None:
        """Little will be written until make_room(), so any large buffer can be let go."""
