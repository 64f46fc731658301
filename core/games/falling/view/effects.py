"""Sparks, trails and the sweep for four lines. Each inverts pixels, and puts them back."""

from core.chance import Chance
from core.draw.canvas import Canvas
from core.draw.frame import INVERT
from core.draw.pictures import columns
from core.games.falling.view.well import Well

SPARKS = 6
SPARK_FRAMES = 20
TRAIL_FRAMES = 5
TRAIL_ROWS = 5
SWEEP_STEP = 4  # pixels a frame
_FINE = 16  # sparks move in sixteenths of a pixel
_SPARK = columns("## ##")
_SMALL_STREAK = columns(".#")
_LARGE_STREAK = columns("..# ..# ..#")


class Effects:
    def __init__(self, canvas: Canvas, well: Well) -> None:
        self.busy = False
        self.is_due = False  # a frame has gone by. With no time to spare, effects slow down.
        self._canvas = canvas
        self._well = well
        self._chance = Chance(1)
        self._sparks = [[0, 0, 0, 0] for _ in range(SPARKS)]  # x, y, and their speeds
        self._spark_frames = 0
        self._streak = well.cells.tile(_SMALL_STREAK if well.size < 5 else _LARGE_STREAK)
        self._trail_frames = self._trail_bits = self._trail_top = self._trail_bottom = 0
        self._sweep_y = -1

    def leave_trail(self) -> None:
        """Marks the last rows that a hard drop passed through."""
        game = self._well.game
        if 0 < self._trail_frames < TRAIL_FRAMES:
            self._flip_trail()
        self._trail_bits = (1 << game.form.width) - 1 << game.x
        self._trail_top = max(game.dropped_from, game.y - TRAIL_ROWS, self._well.first)
        self._trail_bottom = game.y
        self._trail_frames = TRAIL_FRAMES
        self.busy = True

    def burst(self, four: bool) -> None:
        """Throws sparks from the rows that are clearing; four lines also sweep the well."""
        self.catch_up()
        well = self._well
        if self._spark_frames:
            self._flip_sparks()
        y = well.row_y(max(well.game.y + well.game.form.height - 1, well.first))
        side = 1
        for spark in self._sparks:
            side = -side
            spark[0] = (well.left + well.width // 2 + side * well.size * 2) * _FINE
            spark[1] = y * _FINE
            spark[2] = side * (6 + self._chance.below(20))
            spark[3] = -20 - self._chance.below(28)
        self._spark_frames = SPARK_FRAMES
        self._flip_sparks()
        if four and self._sweep_y < 0:
            self._sweep_y = y
            self._flip_sweep()
        self.busy = True

    def catch_up(self) -> bool:
        """Moves everything on by a frame, if that is due."""
        if not self.is_due:
            return False
        self.is_due = False
        if self._trail_frames:
            self._trail_frames -= 1
            if self._trail_frames in (TRAIL_FRAMES - 1, 0):
                self._flip_trail()
        if self._spark_frames:
            self._move_sparks()
        if self._sweep_y >= 0:
            self._flip_sweep()
            self._sweep_y -= SWEEP_STEP
            if self._sweep_y < self._well.top:
                self._sweep_y = -1
            else:
                self._flip_sweep()
        self.busy = self._trail_frames > 0 or self._spark_frames > 0 or self._sweep_y >= 0
        return True

    def _move_sparks(self) -> None:
        """Half of them move in each frame, two frames' worth."""
        self._spark_frames -= 1
        if not self._spark_frames:
            self._flip_sparks()
            return
        for index in range(self._spark_frames & 1, SPARKS, 2):
            spark = self._sparks[index]
            self._flip_spark(spark)
            spark[0] += 2 * spark[2]
            spark[1] += 2 * spark[3]
            spark[3] += 6
            self._flip_spark(spark)

    def _flip_sparks(self) -> None:
        for spark in self._sparks:
            self._flip_spark(spark)

    def _flip_spark(self, spark: list[int]) -> None:
        canvas = self._canvas
        x = spark[0] // _FINE
        y = spark[1] // _FINE
        if 0 <= x < canvas.width - 1 and 0 <= y < canvas.height - 1:
            canvas.picture(_SPARK, x, y, 2)

    def _flip_trail(self) -> None:
        bits = self._trail_bits
        edges = bits & ~(bits << 1 & bits >> 1)
        for row in range(self._trail_top, self._trail_bottom):
            self._well.cells.flip_row(self._streak, edges, row - self._well.first)

    def _flip_sweep(self) -> None:
        self._canvas.fill(self._well.left, self._sweep_y, self._well.width, 1, INVERT)
