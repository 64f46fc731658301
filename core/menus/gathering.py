"""A table that is open, as its host and its guests see it. The game has been loaded."""

from core.draw.page import paragraph
from core.games.linked_game import LinkedMode
from core.link.lobby import Lobby, invitation_to
from core.link.packets import Packets
from core.menus.option_menu import OptionMenu
from core.options import Option
from core.screens.shell import Shell
from core.sound import COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

_NO_ANSWER_AFTER = 240  # frames


class Gathering(OptionMenu):
    """With no game `accepted`, this handheld opens a table, with that seed."""

    is_busy = True

    def __init__(self, shell: Shell, mode: LinkedMode, accepted: bytes, seed: int) -> None:
        assert shell.cable
        last_row = "READY" if accepted else "START"
        super().__init__(shell, mode.title, mode.personal + (last_row,), mode.prefix)
        self.hints = (("<>", "SET"),) * bool(mode.personal)
        self.hints += (("B", "LEAVE"),) if accepted else (("A", "START"), ("B", "BACK"))
        self.lobby = lobby = Lobby(Packets(shell.cable))
        lobby.accepted = accepted
        if not accepted:
            choices = mode.completed(shell.settings, mode.prefix)
            table = seed + shell.controls.action_age()  # two hosts with one seed still differ
            lobby.open(invitation_to(mode, seed, choices), table, mode.most_players)
        self._mode = mode
        self._frames = 0
        self.text = self._news()
        shell.line = self

    def choose(self, row: "Option | str") -> None:
        lobby = self.lobby
        if lobby.is_host and lobby.players() > 1 and not lobby.link:
            lobby.start()

    def leave(self) -> None:
        self.shell.load_then(self.shell.routes.show_main_menu)

    def can_wait(self) -> bool:
        return False

    def poll(self) -> None:
        shell = self.shell
        lobby = self.lobby
        self._frames = min(self._frames + 1, _NO_ANSWER_AFTER)
        if not lobby.link:
            lobby.poll()
        invitation, link = lobby.invitation, lobby.link
        if shell.loading:
            return
        if invitation and link:
            routes, mode, seed = shell.routes, self._mode, invitation.seed
            options = invitation.options(mode, lobby.player(), lobby.players())
            shell.loading = lambda: routes.play_linked(mode, seed, options, link)
        elif invitation and not lobby.is_host and invitation.game != lobby.accepted:
            shell.load_then(shell.routes.show_title)  # where it will be offered
        elif self.text != self._news():
            self.text = self._news()
            shell.idle_frames = 0
            shell.sound.play(COUNT)
            shell.repaint()

    def _news(self) -> str:
        lobby = self.lobby
        is_late = self._frames == _NO_ANSWER_AFTER
        players = lobby.players()
        if lobby.fault:
            return lobby.fault.upper()
        if not lobby.invitation:
            return "THE TABLE HAS CLOSED." if is_late else "JOINING..."
        if players > 1 and lobby.is_seated():
            return f"{players} PLAYERS. YOU ARE P{lobby.player() + 1}."
        if not lobby.is_host:
            return "THE TABLE IS FULL." if players == self._mode.most_players else "JOINING..."
        if is_late and not lobby.ring:
            return "NO ANSWER. EACH TX MUST GO TO THE NEXT RX, WITH THE OTHERS IN THEIR MENUS."
        return "WAITING FOR A FRIEND TO JOIN."

    def _help_for(self, row: "Option | str") -> str:
        return ""  # the news may need the room

    def _paint_top(self) -> "Generator[None, None, int]":
        top = yield from super()._paint_top()
        return (yield from paragraph(self.canvas, self.text, top + 3))
