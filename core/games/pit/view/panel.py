"""What stands around the pit: the score, the level, the next piece, and what the buttons do now."""

from core.buttons import SELECT, B
from core.draw.canvas import Canvas
from core.draw.font import SMALL
from core.draw.widgets import Counter
from core.games.pit.rules import ARMED, Pit
from core.games.pit.spot import Spot
from core.games.pit.view.cubes import FALLING, Cubes
from core.games.pit.view.plan import copy_glyph

_LEFT = 43
_RIGHT = 87
_HINTS_Y = 51

# Two lines for each thing that the pad may be doing.
_MOVING = ("A DROP", "B+PAD TURN")
_MOVING_WITH_FIVE = ("TAP: TURN", "HOLD: DROP")
_OTHERWISE = ("<> SPIN", "^_ TIP", "<> TIP", "^_ TIP", "LET GO", "TO DROP")


def _rendered(text: str) -> bytearray:
    """As one picture, which is far quicker to draw than its letters."""
    picture = bytearray(max(SMALL.width(text), 0))
    x = 0
    for letter in text:
        x = copy_glyph(SMALL, ord(letter), picture, x, 0)
    return picture


class Panel:
    def __init__(self, game: Pit, canvas: Canvas, shows_legend: bool) -> None:
        self._game = game
        self._frame = canvas.frame
        canvas.text("NEXT", _LEFT, 0)
        self._level = Counter(canvas, canvas.text("LV", _LEFT, 7) + 1, 7, 2, SMALL)
        self._score = Counter(canvas, _RIGHT, 0, 7, zeros=6)
        self._cubes = Cubes(canvas.frame, _LEFT + 19, 0)
        self._next = Spot(game.layers, game.side, game.shapes[game.next])
        moving = _MOVING if canvas.buttons & B else _MOVING_WITH_FIVE
        if not shows_legend:
            moving = ("", "")
        self._hints = [_rendered(text) for text in moving + _OTHERWISE]
        self._hints_shown = [bytearray(), bytearray()]

    def update(self) -> bool:
        """Redraws the first thing that is out of date, if there is one."""
        game = self._game
        if self._score.value != game.score:
            self._score.show(game.score)
        elif self._level.value != game.level:
            self._level.show(game.level)
        else:
            return self._update_next() or self._update_hints()
        return True

    def _update_next(self) -> bool:
        game = self._game
        spot = self._next
        cubes = self._cubes
        if spot.piece is not game.shapes[game.next]:
            cubes.undraw()
            spot.piece = game.shapes[game.next]
        elif cubes.loose < spot.piece.cubes:
            cube = spot.cube(cubes.loose)
            x = (cube & 31) % game.side
            y = (cube & 31) // game.side
            left = (6 - spot.size(0) + spot.size(1)) // 2 - 1
            cubes.draw(FALLING, left + x - y, x + y + 2 * (spot.size(2) - 1 - (cube >> 5)), 0, 0)
        else:
            return False
        return True

    def _update_hints(self) -> bool:
        buttons = self._game.buttons
        first = 6 if buttons & ARMED else 4 if buttons & SELECT else 2 if buttons & B else 0
        for line in range(2):
            hint = self._hints[first + line]
            old = self._hints_shown[line]
            if old != hint:
                self._frame.flip_part(old, 0, len(old), _RIGHT, _HINTS_Y + 7 * line)
                self._frame.flip_part(hint, 0, len(hint), _RIGHT, _HINTS_Y + 7 * line)
                self._hints_shown[line] = hint
                return True
        return False
