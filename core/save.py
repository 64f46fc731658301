"""What is kept between power-ons, and when it is written."""

from core import record
from core.store import GAME, PROFILE, REPLAY, Store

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
        self._read_profile(True)
        self._kept_settings = dict(self.settings)
        self.game = self.read(GAME)  # empty when there is no game to continue

    def read(self, slot: str) -> "list[Any]":
        """The values of the newest good copy of a slot; empty if there is none."""
        copies = self._store.read(slot)
        values: list[Any] = []
        for data in copies:
            try:
                values = record.unseal(slot, data)
            except record.NewerRecordError:
                self._newer = True
                self.tell(NEWER)
                return values
            except record.RecordError:
                continue
            if data is copies[0]:
                self._stored[slot] = data[-4:]
                return values
            self.tell(DAMAGED)
            break
        else:
            if not copies:
                return values
            self.tell(LOST)
        self._stored[slot] = b""
        self.pending[slot] = values  # written afresh, so that the damage is reported only once
        return values

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self.notices.append(notice)

    def keep_settings(self) -> None:
        if self.settings != self._kept_settings:
            self._kept_settings = dict(self.settings)
            self._refresh()
            self._keep_profile()

    def keep_game(self, values: "list[Any]") -> None:
        if values or self.game:
            self.game = self.pending[GAME] = values

    def keep_replay(self, values: "list[Any]") -> None:
        self.pending[REPLAY] = values

    def add_best(self, table: str, value: int, lower_wins: bool) -> int:
        """Enters a result under the last initials used. Returns its place from 0, or -1."""
        self._refresh()
        entries = self.bests.get(table, [])
        at = 0
        while at < len(entries) and (entries[at] <= value if lower_wins else entries[at] >= value):
            at += 2
        if at >= 2 * PLACES:
            return -1
        self.bests[table] = entries[:at] + [value, self.initials] + entries[at : 2 * PLACES - 2]
        self._keep_profile()
        return at // 2

    def sign_best(self, table: str, value: int, initials: str) -> None:
        """Puts new initials on the result that add_best() has just entered."""
        entry = [value, self.initials]
        self._refresh()
        entries = self.bests.get(table, [])
        for at in range(len(entries) - 2, -1, -2):
            if entries[at : at + 2] == entry:
                entries[at + 1] = initials
                break
        self.initials = initials
        self._keep_profile()

    def add_duel(self, opponent: str, won: bool) -> None:
        self._refresh()
        self.duels.setdefault(opponent, [0, 0])[0 if won else 1] += 1
        self._keep_profile()

    def erase_results(self) -> None:
        self.bests = {}
        self.duels = {}
        self._keep_profile()

    def write_next(self) -> None:
        # Results go first: a cut before the finished game is dropped then loses nothing.
        slot = PROFILE if PROFILE in self.pending else GAME if GAME in self.pending else REPLAY
        values = self.pending.pop(slot)
        if self._newer:
            return
        try:
            data = record.seal(slot, values)
            if data[-4:] != self._stored.get(slot):
                self._store.write(slot, data)
                self._stored[slot] = data[-4:]
        except (OSError, MemoryError):
            if slot != REPLAY:
                self.tell(CANNOT_SAVE)

    def flush(self) -> None:
        while self.pending:
            self.write_next()

    def _keep_profile(self) -> None:
        tables = (self._kept_settings, self.bests, self.duels)
        self.pending[PROFILE] = [self.initials] + [record.pairs(table) for table in tables]

    def _refresh(self) -> None:
        """Takes in results that another simulator has stored meanwhile."""
        if PROFILE not in self.pending:
            copies = self._store.read(PROFILE)
            if copies and copies[0][-4:] != self._stored.get(PROFILE):
                self._read_profile(False)

    def _read_profile(self, with_settings: bool) -> None:
        values = self.read(PROFILE)
        if not values:
            return
        try:
            initials, settings, bests, duels = values
            settings = record.mapping(settings, int)
            bests = record.mapping(bests, list)
            duels = record.mapping(duels, list)
            _check_results(initials, bests, duels)
        except ValueError:
            self.tell(LOST)
            self.pending[PROFILE] = []
            return
        self.bests = bests
        self.duels = duels
        if with_settings:
            self.initials = initials
            self.settings = settings


def _check_results(initials: "Any", bests: "dict[str, Any]", duels: "dict[str, Any]") -> None:
    names = [initials]
    numbers = []
    for entries in bests.values():
        if len(entries) & 1 or len(entries) > 2 * PLACES:
            raise ValueError
        for at in range(0, len(entries), 2):
            numbers.append(entries[at])
            names.append(entries[at + 1])
    for wins, losses in duels.values():
        numbers += [wins, losses]
    for number in numbers:
        if not (isinstance(number, int) and 0 <= number < 100000000):
            raise ValueError
    for name in names:
        if not (isinstance(name, str) and len(name) == 3 and not name.strip(INITIALS)):
            raise ValueError
