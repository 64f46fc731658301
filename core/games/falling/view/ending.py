"""How the well looks once the game is over: a curtain after a loss, a rocket after a feat."""

from core.games.falling.view.well import Well
from core.pieces import Form

ROCKET_SCORES = (100000, 150000, 200000)
ROCKET_LEVEL = 9  # B-type earns one by being cleared at this level
FRAMES_A_ROW = 3
_NOSE = (0b00100, 0b01110)
_STAGE = (0b01010, 0b01110)
_FINS = (0b11111, 0b10101, 0b00100)


class Ending:
    def __init__(self, well: Well) -> None:
        self._well = well
        self._frames = 0
        game = well.game
        stages = len([score for score in ROCKET_SCORES if game.score >= score])
        if game.goal_lines:
            stages = int(game.won and game.level == ROCKET_LEVEL)
        self._rocket = None
        if stages and not game.HOLDS:
            self._rocket = Form("#")
            self._rocket.rows = _NOSE + _STAGE * stages + _FINS

    def draw(self) -> None:
        self._frames += 1
        well = self._well
        floor = well.game.HEIGHT
        if self._rocket and self._frames <= floor:
            well.stack.show_row(self._frames - 1, 0)
        elif self._rocket:
            climbed = (self._frames - floor) // FRAMES_A_ROW + len(self._rocket.rows)
            well.piece.show_form(self._rocket, 2, floor - climbed, well.nothing)
        elif not well.game.won and self._frames // FRAMES_A_ROW < floor - well.first:
            well.stack.show_row(floor - 1 - self._frames // FRAMES_A_ROW, well.game.grid.full)
