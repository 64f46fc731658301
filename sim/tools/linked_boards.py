"""Brings emulated handhelds from power-on into a game, through their buttons.

Handsets on the desktop make the same presses. Each press waits until the panels match theirs.
"""

from core.buttons import DOWN, RIGHT, UP, A
from core.games.catalog import GAMES, find
from core.menus.menu import Menu
from core.menus.setup import Setup
from sim.emulator.cable import Ring
from sim.tools import wires
from sim.tools.party import Party

_SETTLE_FRAMES = 40
_PATIENCE = 10  # seconds
_LOOKING_SECONDS = 0.5  # an invitation is deaf at first


class Usher:
    """The first handheld is the host."""

    def __init__(self, ring: Ring) -> None:
        self._ring = ring
        self._party = Party(wires.Ring(len(ring.handhelds)), all_wired=False)

    def start_linked(self, mode: str) -> None:
        """It returns as the host presses Start."""
        self._open_setup(mode)
        self._point_at("PLAY BY CABLE")
        self._press(0, A)
        for guest in range(1, len(self._ring.handhelds)):
            self._accept(guest)
        self._wait_for(0)
        self._ring.tap(0, A)

    def start_alone(self, mode: str) -> None:
        """It returns as the last menu is left."""
        self._open_setup(mode)
        while isinstance(self._party[0].app.shell.screen, Menu):
            if not isinstance(self._party[0].app.shell.screen, Setup):  # a lesson is offered
                self._press(0, DOWN)
            self._party.tap(0, A).run(_SETTLE_FRAMES)
            self._ring.tap(0, A, then=_LOOKING_SECONDS)

    def _accept(self, guest: int) -> None:
        """A board that restarts to make room for the game is invited a second time."""
        ring, board, handset = self._ring, self._ring.handhelds[guest], self._party[guest]
        invitation = handset.pixels
        self._party.tap(guest, A).run(_SETTLE_FRAMES)
        for _ in range(2):
            ring.run_until(lambda: board.pixels in (invitation, handset.pixels), _PATIENCE)
            if board.pixels == invitation:
                ring.run(_LOOKING_SECONDS)
                ring.tap(guest, A)
                ring.run_until(lambda: board.pixels != invitation, _PATIENCE)
        self._wait_for(guest)

    def _open_setup(self, mode: str) -> None:
        self._wait_for(0)
        self._press(0, A)
        (game,) = (game for game in GAMES if find(mode) in game.modes)
        self._point_at(game.title)
        self._press(0, A)
        for _ in range(game.modes.index(find(mode))):
            self._press(0, RIGHT)

    def _point_at(self, label: str) -> None:
        menu = self._party[0].app.shell.screen
        assert isinstance(menu, Menu)
        while menu.rows[menu.cursor] != label:
            self._press(0, DOWN if menu.rows.index(label) > menu.cursor else UP)

    def _press(self, place: int, button: int) -> None:
        self._party.tap(place, button).run(_SETTLE_FRAMES)
        self._ring.tap(place, button)
        self._wait_for(place)

    def _wait_for(self, place: int) -> None:
        board, handset = self._ring.handhelds[place], self._party[place]
        self._ring.run_until(lambda: board.pixels == handset.pixels, _PATIENCE)
