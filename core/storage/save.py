"""What is kept between power-ons, and when it is written."""

from core.storage import record
from core.storage.store import GAME, PROFILE, REPLAY, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PLACES = 3  # in each table of best results
INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-@"

DAMAGED = "SAVED DATA WAS DAMAGED. THE LAST GOOD COPY IS IN USE."
LOST = "SAVED DATA WAS DAMAGED, AND THERE WAS NO GOOD COPY."
NEWER = "SAVED DATA COMES FROM A NEWER VERSION. IT IS LEFT ALONE, SO NOTHING NEW IS SAVED."
CANNOT_SAVE = "CANNOT SAVE: STORAGE IS FULL OR READ-ONLY. YOU CAN PLAY ON."


class Save:
    """Changes wait in `pending` until write_next() or flush(), so that they never stall play."""

    def __init__(self, store: Store) -> None:
        self.pending: dict[str, list[Any]] = {}
        self.notices: list[str] = []  # for the player, once each
        self.settings: dict[str, int] = {}
        self.initials = "AAA"
        self.bests: dict[str, list[Any]] = {}  # by table: value, initials, value, initials...
        self.duels: dict[str, list[int]] = {}  # by opponent: wins, losses
        self._store = store
        self._told: list[str] = []
        self._newer = False
        self._stored: dict[str, bytes] = {}  # the last bytes of each slot, which hold its checksum
        self._failed: dict[str, list[Any]] = {}  # to be tried again by flush()
        profile = self.read(PROFILE)
        if profile:
            self.initials, self.settings, self.bests, self.duels = _opened(profile)
        self._kept_settings = dict(self.settings)
        self._game: list[Any] | bytes = self.read(GAME)  # once sealed, it takes a fifth of the room

    @property
    def game(self) -> "list[Any]":
        """The game to continue; empty if there is none."""
        game = self._game
        return record.unseal(GAME, game) if isinstance(game, bytes) else game

    def has_game(self) -> bool:
        return bool(self._game)

    def read(self, slot: str) -> "list[Any]":
        """The values of the newest good copy of a slot; empty if there is none."""
        copies = self._store.read(slot)
        self._stored[slot] = copies[0][-4:] if copies else b""
        for data in copies:
            try:
                values = record.unseal(slot, data)
                if slot == PROFILE and values:
                    _opened(values)
            except record.NewerRecordError:
                self._newer = True
                self.tell(NEWER)
                return []
            except ValueError:
                continue
            return values if data is copies[0] else self._mend(slot, values, DAMAGED)
        return self._mend(slot, [], LOST) if copies else []

    def _mend(self, slot: str, values: "list[Any]", notice: str) -> "list[Any]":
        """Has a damaged slot written afresh, so that the damage is reported only once."""
        self.tell(notice)
        self._stored[slot] = b""
        self.pending[slot] = values
        return values

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def keep_settings(self) -> None:
        if self.settings != self._kept_settings:
            self._kept_settings = dict(self.settings)
            self.refresh()
            self.keep_profile()

    def keep_game(self, values: "list[Any]") -> None:
        if values or self._game:
            self._game = self.pending[GAME] = values

    def keep_replay(self, values: "list[Any]") -> None:
        self.pending[REPLAY] = values

    def write_next(self) -> None:
        # Results go first: a cut before the finished game is dropped then loses nothing.
        slot = PROFILE if PROFILE in self.pending else GAME if GAME in self.pending else REPLAY
        values = self.pending[slot]
        self._failed.pop(slot, None)
        try:
            self._write(slot, values)
        except (OSError, MemoryError):
            if slot != REPLAY:
                self._failed[slot] = values
                self.tell(CANNOT_SAVE)
        del self.pending[slot]

    def flush(self) -> None:
        """Writes everything now, with another try for what could not be written before."""
        for slot, values in self._failed.items():
            self.pending.setdefault(slot, values)
        while self.pending:
            self.write_next()

    def _write(self, slot: str, values: "list[Any]") -> None:
        if slot not in self._stored:
            self.read(slot)  # it may come from a newer version
        data = record.seal(slot, values)
        if values and values is self._game:
            self._game = data
        if not self._newer and data[-4:] != self._stored[slot]:
            self._store.write(slot, data)
            self._stored[slot] = data[-4:]

    def keep_profile(self) -> None:
        tables = (self._kept_settings, self.bests, self.duels)
        self.pending[PROFILE] = [self.initials] + [record.pairs(table) for table in tables]

    def refresh(self) -> None:
        """Takes in results that another simulator has stored meanwhile."""
        if PROFILE in self.pending or PROFILE in self._failed:
            return
        copies = self._store.read(PROFILE)
        if copies and copies[0][-4:] != self._stored[PROFILE]:
            profile = self.read(PROFILE)
            if profile:
                _, _, self.bests, self.duels = _opened(profile)


def _opened(profile: "list[Any]") -> "tuple[str, dict[str, int], dict[str, Any], dict[str, Any]]":
    """Initials, settings, best results and duels. Raises ValueError unless they make sense."""
    initials, settings, bests, duels = profile
    bests = record.mapping(bests, list)
    duels = record.mapping(duels, list)
    _require(_is_initials(initials))
    for entries in bests.values():
        _require(len(entries) <= 2 * PLACES and len(entries) % 2 == 0)
        for at in range(0, len(entries), 2):
            _require(_is_count(entries[at]) and _is_initials(entries[at + 1]))
    for opponent, (wins, losses) in duels.items():
        _require(len(opponent) <= 20 and not opponent.upper().strip(INITIALS + " "))
        _require(_is_count(wins) and _is_count(losses))
    return initials, record.mapping(settings, int), bests, duels


def _is_initials(name: "Any") -> bool:
    return isinstance(name, str) and len(name) == 3 and not name.strip(INITIALS)


def _is_count(number: "Any") -> bool:
    return isinstance(number, int) and 0 <= number < 100000000


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError
