"""Bombs in the benchmark: a well with a long chain in it, and hands that need no hard drop."""

from random import Random
from typing import Any

from core.buttons import DOWN, UP
from core.games.falling.bombs.game import BOMBS
from core.games.falling.bombs.rules import STUCK

MODES = [mode.name for mode in BOMBS.modes]
LONG_CHAIN = 10  # blasts
_WAITING_ROWS = 4
_CORNERS = 0b1100000011
_PUSH_SECONDS = 0.7  # enough for a piece to cross the well


def arm(game: Any, chance: Random) -> None:
    """Scatters bombs, small and large, through the stack, and fills its lowest rows."""
    grid = game.grid
    for y in range(grid.top, grid.height - _WAITING_ROWS):
        grid.bombs[y] = grid.rows[y] & (1 << chance.randrange(grid.width) | _CORNERS * (y % 3 > 0))
    grid.rows[-_WAITING_ROWS:] = [grid.full] * _WAITING_ROWS
    grid.merge()


def push_down(rig: Any) -> None:
    """Until the piece locks. A puzzle that this fails is begun again."""
    game = rig.game
    rig.start_tap(DOWN, _PUSH_SECONDS)
    rig.run(_PUSH_SECONDS + 0.05)
    rig.run_until(lambda: game.under_control or game.over or game.phase == STUCK)
    if game.phase == STUCK:
        rig.tap(UP)
