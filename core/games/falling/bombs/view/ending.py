"""Fireworks over the last stage. After a loss, the stack is blown away from the top down."""

from core.games.falling.bombs.minefield import HEIGHT, WIDTH
from core.games.falling.bombs.view.sounds import FIREWORK
from core.games.falling.bombs.view.well import BombWell, Ring
from core.sound import Sound

_FRAMES_A_ROW = 5
_FRAMES_A_BURST = 10
_FANFARE_FRAMES = 60


def draw_ending(well: BombWell, ring: Ring, sound: Sound, frames: int) -> None:
    burst, wait = divmod(frames, _FRAMES_A_BURST)
    x = burst * 3 % (WIDTH - 4)
    if well.game.won:
        if not wait:
            ring.spread([x, 6 + burst * 5 % 7, 5, 5])
            if frames > _FANFARE_FRAMES:
                sound.play(FIREWORK)
        return
    row = frames // _FRAMES_A_ROW
    if row < HEIGHT:
        well.show_cells(row, 0, 0, 0, 0)
        if not wait and row >= well.game.grid.top:
            ring.spread([x, row - 2, 5, 5])
