"""Opening a table and joining one. The host's invitation goes round, and each guest marks it."""

from core.link.lockstep import Link
from core.link.packets import HOPS, KIND, TABLE, Packets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.games.linked_game import LinkedMode
    from core.options import Choices

PROTOCOL = 1  # raise it for any change to the packets, the delay or what a bot decides

OTHER_RELEASE = "Another handheld has a different release. Update them all."
LOOPED = "This handheld hears only itself. Its TX must go to the next one's RX."
TOO_MANY = "There are more than four handhelds in the ring."
NOT_CLOSED = "The ring is not closed. Each TX must go to the next RX, and the last to the first."

# Where a packet of a TABLE has each thing. The first three are the same in every release.
_PROTOCOL_AT = 1
_REFUSED_AT = 2
_TABLE_AT = 3
_JOINING_AT = 4  # a bit for each place in the ring, set on the way round
_JOINED_AT = 5  # those bits as they last came back
_RING_AT = 6  # how many handhelds it last went through, or 0; plus _STARTED
_GAME_AT = 7
_STARTED = 8

_REVISION_AT = 9  # in the game, after five bytes of seed and four of frames
_NAME_AT = 10
_INVITE_EVERY = 6  # ticks, of which there are sixty a second
_PATIENCE = 240  # longer than another handheld takes to load a game


class Invitation:
    """A game, as it travels: see invitation_to()."""

    def __init__(self, game: bytes) -> None:
        self.game = game
        self.seed = _number(game[:5]) & 0x3FFFFFFF
        self.frames = _number(game[5:_REVISION_AT])  # 0 is as many as the game lasts
        name, _, self._values = game[_NAME_AT:].partition(b" ")
        self.name = name.decode()

    def fits(self, mode: "LinkedMode") -> bool:
        """Whether this release plays the mode just as the host's does."""
        values = self._values
        if self.game[_REVISION_AT] != mode.revision or len(values) != len(mode.options):
            return False
        return None not in [option.value_of(value) for option, value in zip(mode.options, values)]

    def options(self, mode: "LinkedMode", player: int, players: int) -> "Choices":
        choices = {option.key: value for option, value in zip(mode.options, self._values)}
        choices["player"] = player
        choices["players"] = players
        return mode.completed(choices)


def invitation_to(mode: "LinkedMode", seed: int, choices: "Choices", frames: int = 0) -> Invitation:
    numbers = [seed >> 7 * at & 127 for at in range(5)] + [
        frames >> 7 * at & 127 for at in range(4)
    ]
    values = bytes([option.read(choices) for option in mode.options])
    return Invitation(bytes(numbers + [mode.revision]) + mode.name.encode() + b" " + values)


def _number(digits: bytes) -> int:
    return sum([digit << 7 * at for at, digit in enumerate(digits)])


def _count(bits: int) -> int:
    return sum([bits >> place & 1 for place in range(4)])


class Lobby:
    """A guest, until open() makes it a host. Call poll() sixty times a second.

    It passes on all packets, so that a handheld which is not playing does not break the ring.
    """

    def __init__(self, packets: Packets) -> None:
        self.packets = packets
        self.invitation: Invitation | None = None  # of the table that is open
        self.table = 0  # and its number
        self.is_host = False
        self.accepted = b""  # the game of the invitation that this guest has said yes to
        self.refuses = False  # set for an invitation that does not fit
        self.ring = 0  # handhelds, once the ring is known to be closed
        self.joined = 0  # a bit for each place in it that has a player; the host's is the first
        self.place = 0
        self.fault = ""
        self.link: Link | None = None  # once the game has started
        self._most = 0
        self._silence = self._ticks = self._open_for = 0

    def open(self, invitation: Invitation, table: int, most_players: int) -> None:
        """If two handhelds open tables, the one with the higher number stays the host."""
        self._forget()
        self.invitation = invitation
        self.table = table & 127
        self.is_host = True
        self.joined = 1
        self._most = most_players

    def players(self) -> int:
        return _count(self.joined)

    def player(self) -> int:
        return _count(self.joined & (1 << self.place) - 1)

    def is_seated(self) -> bool:
        return bool(self.joined >> self.place & 1)

    def start(self) -> Link:
        """The host starts the game for those who have joined."""
        link = self._begin()
        link.summons = self._table_packet(_STARTED)
        return link

    def poll(self) -> None:
        self.receive()
        self.tick()

    def receive(self) -> int:
        """Reads a frame's share of the cable, and returns the number of bytes."""
        packets = self.packets
        count = packets.read()
        while not self.link and (size := packets.receive()):
            if packets.packet[0] & KIND == TABLE:
                self._take(size)
            else:
                packets.pass_on(size, HOPS - 1)
        return count

    def tick(self) -> None:
        if self._silence < _PATIENCE:
            self._silence += 1
        elif self.is_host:
            self.ring = 0
            self.joined = 1
            self.fault = ""
        elif self.invitation or self.fault:
            self._forget()
        if self.is_host:
            self._ticks = (self._ticks + 1) % _INVITE_EVERY
            if self._ticks == 1:
                packet = self._table_packet(0)
                self.packets.draft[: len(packet)] = packet
                self.packets.wake()
                self.packets.send(self.packets.draft, len(packet))
        elif self.invitation and not self.ring and not self.fault:
            self._open_for += 1
            if self._open_for > _PATIENCE:
                self.fault = NOT_CLOSED

    def _forget(self) -> None:
        self.invitation = None
        self.is_host = self.refuses = False
        self.ring = self.joined = self.place = self._open_for = 0
        self.fault = ""

    def _table_packet(self, started: int) -> bytes:
        assert self.invitation
        header = (TABLE, PROTOCOL, 0, self.table, 1, self.joined, self.ring + started)
        return bytes(header) + self.invitation.game

    def _take(self, size: int) -> None:
        packet = self.packets.packet
        hops = packet[0] & HOPS
        game = bytes(packet[_GAME_AT:size])
        if packet[_PROTOCOL_AT] != PROTOCOL or len(game) <= _NAME_AT:
            self.fault = OTHER_RELEASE
            self._silence = 0
            packet[_REFUSED_AT] = 1
        elif not self.is_host:
            self._be_invited(game, hops + 1)
        else:
            assert self.invitation
            theirs = (packet[_TABLE_AT], game)
            ours = (self.table, self.invitation.game)
            if theirs == ours:
                self._count_guests(hops + 1)
            if theirs <= ours:
                return
            self._forget()
            self._be_invited(game, hops + 1)
        if not self.is_host:
            self.packets.wake()
            self.packets.pass_on(size)

    def _count_guests(self, ring: int) -> None:
        packet = self.packets.packet
        self._silence = 0
        self.fault = OTHER_RELEASE if packet[_REFUSED_AT] else LOOPED if ring == 1 else ""
        self.ring = ring
        joined = packet[_JOINING_AT] & (1 << ring) - 1 | 1
        seated = self.joined & joined  # whoever came first keeps their seat
        for place in range(ring):
            if _count(seated) < self._most:
                seated |= joined & 1 << place
        self.joined = seated

    def _be_invited(self, game: bytes, place: int) -> None:
        packet = self.packets.packet
        self._silence = 0
        if not self.invitation or game != self.invitation.game or self.table != packet[_TABLE_AT]:
            self._forget()
            self.invitation = Invitation(game)
            self.table = packet[_TABLE_AT]
        self.place = place
        self.ring = packet[_RING_AT] & _STARTED - 1
        self.joined = packet[_JOINED_AT] & 15
        if place > HOPS:
            self.fault = TOO_MANY
        elif self.refuses:
            self.fault = OTHER_RELEASE
            packet[_REFUSED_AT] = 1
        elif self.ring:
            self.fault = ""
        if self.accepted == game and not self.fault:
            packet[_JOINING_AT] |= 1 << place
        if packet[_RING_AT] & _STARTED:
            if self.accepted == game and self.is_seated() and self.players() > 1:
                self._begin()
            else:
                self._forget()

    def _begin(self) -> Link:
        self.link = Link(self.packets, self.table, self.player(), self.players(), self.ring)
        return self.link
