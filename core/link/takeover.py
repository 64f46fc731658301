"""Gives the seats of players who have gone to bots, in the same frame on every handheld.

A player's last packets may have reached only some of the others. So each of those relays what it
has, and the bot sits down where the longest of them ends.
"""

from core.link.lockstep import CHECK_AT, DELAY, DROPPED, STATUS_AT, Link, Stream
from core.link.packets import PLAYER, RELAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_UNKNOWN = -1


class Takeover:
    """Once one handheld has dropped a player, all do. It becomes the link's `relay`."""

    def __init__(self, link: Link, seat_bot: "Callable[[int], None]") -> None:
        self._gone: list[Stream] = []
        self._link = link
        self._seat_bot = seat_bot
        self._unseated: list[Stream] = []
        # For each player who has gone, how many of their frames each handheld says that it has.
        self._ends = [[_UNKNOWN] * len(link.streams) for _ in link.streams]
        self._ticks = 0
        link.relay = self

    def drop(self, stream: Stream) -> None:
        if not stream.is_gone:
            stream.is_gone = True
            self._gone.append(stream)
        self._settle()

    def receive(self, size: int) -> None:
        link = self._link
        packet = link.packets.packet
        player = packet[0] // PLAYER & 3
        sender = packet[STATUS_AT]
        if max(player, sender) >= len(link.streams) or link.streams[sender].is_gone:
            return
        stream = link.streams[player]
        if stream is link.own:
            stream.status = DROPPED
        elif sender != link.own.player:
            self._ends[player][sender] = link.take_frames(stream, size) + packet[CHECK_AT + 1]
            self.drop(stream)

    def send(self) -> None:
        """This goes on, for a handheld that is behind and for the player if they come back."""
        link = self._link
        self._ticks = self._ticks + 1 & 7
        for stream in self._gone:
            if not self._ticks or stream.played < stream.count + 3 * DELAY:
                link.send_frames(RELAY + PLAYER * stream.player, stream, link.own.player)

    def seat_bots(self) -> None:
        for stream in self._unseated:
            if stream.played == stream.count + DELAY:
                self._seat_bot(stream.player)

    def _settle(self) -> None:
        """Stops waiting for each player whose last frame everyone agrees on."""
        link = self._link
        for stream in self._gone:
            is_agreed = stream in link.others
            for other in link.others:
                if not other.is_gone:
                    is_agreed &= self._ends[stream.player][other.player] == stream.count
            if is_agreed:
                link.others.remove(stream)
                if stream.played == stream.count + DELAY:
                    self._seat_bot(stream.player)
                else:
                    self._unseated.append(stream)
