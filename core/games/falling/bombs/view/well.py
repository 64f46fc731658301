"""The well with its bombs, and the edge of a blast."""

from core.draw.canvas import Bitmap, Canvas
from core.draw.cells import Cells
from core.draw.frame import INVERT
from core.fast import inner_loop
from core.games.falling.bombs.minefield import HEIGHT, WIDTH
from core.games.falling.bombs.rules import Bombs
from core.games.falling.bombs.view import tiles
from core.games.falling.view.well import Layer, Well

_GROWING_FRAMES = 2
_RING_FRAMES = 9


class _CroppedCells(Cells):
    """In landscape, the top row shows one line of its tiles' four, and the bottom row three."""

    def __init__(self, canvas: Canvas, left: int, top: int, size: int) -> None:
        super().__init__(canvas, left, top + 1 - size, size)
        self._top_row = Cells(canvas, left, top, size)
        self._cropped = bytearray(size)

    @inner_loop
    def flip_row(self, tile: Bitmap, bits: int, row: int) -> None:
        if row > 0 and row < HEIGHT - 1:
            Cells.flip_row(self, tile, bits, row)
            return
        whole: bytes = tile
        width: int = len(tile)
        size: int = self.size
        cropped: bytearray = self._cropped
        for x in range(size):
            column = whole[x] if x < width else 0
            cropped[x] = column & 7 if row else column >> 1 & 1
        cells = self if row else self._top_row
        Cells.flip_row(cells, self._cropped, bits, row)  # type: ignore[arg-type]


class BombWell(Well):
    """Every cell is drawn as a block, and further layers turn some of those into other things."""

    game: Bombs
    ghost: Layer

    def __init__(self, game: Bombs, canvas: Canvas, left: int, top: int, size: int) -> None:
        super().__init__(game, canvas, left, top, size)
        if not canvas.orientation:
            self.cells = _CroppedCells(canvas, left, top, size)
        self.stack = self._layer(tiles.BLOCK)
        self.piece = self._layer(tiles.BLOCK)
        self.ghost = self._layer(tiles.GHOST)
        self._piece_bombs = self._layer(tiles.BOMB, tiles.BLOCK)
        self._ghost_bombs = self._layer(tiles.GHOST_BOMB, tiles.GHOST)
        self._waiting = self._layer(tiles.WAITING, tiles.BLOCK)
        self._bombs = self._layer(tiles.BOMB, tiles.BLOCK)
        self._lit = self._layer(tiles.LIT_BOMB, tiles.BOMB)
        self._quarters = [self._layer(tiles.QUARTERS + n, tiles.BLOCK) for n in range(4)]
        self._hidden = [0] * HEIGHT

    def _layer(self, kind: int, over: int = tiles.NOTHING) -> Layer:
        return Layer(self.cells, tiles.tile(self.cells, kind, over), 0, HEIGHT)

    def row_y(self, row: int) -> int:
        canvas = self.cells.canvas
        y = self.top + row * self.size
        return y if canvas.orientation else max(0, min(y + 1 - self.size, canvas.height))

    def draw_move(self) -> None:
        game = self.game
        if game.under_control:
            self._show(self.piece, self._piece_bombs, game.y, self.nothing)
            if self.has_ghost:
                landing = game.grid.landing(game.form, game.x, game.y)
                self._show(self.ghost, self._ghost_bombs, landing, self.piece.rows)
        else:
            self.piece.hide_form()
            self._piece_bombs.hide_form()
            self.ghost.hide_form()
            self._ghost_bombs.hide_form()

    @inner_loop
    def _show(self, blocks: Layer, bombs: Layer, y: int, hidden: "list[int] | bytes") -> None:
        game = self.game
        form = game.form
        x: int = game.x
        state: int = game.state
        height: int = form.height
        carried: bytearray = game.bombs
        not_bombs = self._hidden
        blocks.show_form(form, x, y, hidden)
        for row in range(height):
            covered: int = hidden[y + row]
            not_bombs[y + row] = carried[4 * state + row] << x ^ -1 | covered
        bombs.show_form(form, x, y, not_bombs)

    def draw_row(self, row: int) -> bool:
        grid = self.game.grid
        corners, above = grid.corners[row], grid.corners[row - 1]
        small = grid.bombs[row] & ~grid.large(row)
        return self.show_cells(row, grid.rows[row], small, corners, above)

    def show_cells(self, row: int, cells: int, small: int, corners: int, above: int) -> bool:
        """`corners` are of the large bombs that begin in this row, and `above` in the one above."""
        grid = self.game.grid
        changed = self.stack.show_row(row, cells)
        waiting = cells & ~grid.bombs[row] if cells == grid.full else 0
        changed |= self._waiting.show_row(row, waiting)
        changed |= self._bombs.show_row(row, small)
        changed |= self._lit.show_row(row, small & grid.lit[row])
        quarters = self._quarters
        if corners or above or quarters[0].rows[row] or quarters[2].rows[row]:
            for index in range(4):
                bits = corners if index < 2 else above
                changed |= quarters[index].show_row(row, bits << (index & 1))
        return changed != 0

    def catch_up(self) -> bool:
        rows = self.game.grid.rows
        while self.stale:
            self.stale = row = self.stale - 1
            if rows[row] or self.stack.rows[row]:
                self.draw_row(row)
                return True
        return False


class Ring:
    """The edge of a blast, which spreads from its bomb and then goes out."""

    def __init__(self, canvas: Canvas, well: Well) -> None:
        self._canvas = canvas
        self._well = well
        self._area = [0, 0, 0, 0]  # x, y, width and height, in cells
        self._shown = [0, 0, 0, 0]  # the same in pixels, with no width when nothing is
        self._age = _RING_FRAMES
        self._is_stale = False

    def spread(self, area: list[int]) -> None:
        for index in range(4):
            self._area[index] = area[index]
        self._age = 0
        self._is_stale = True

    def tick(self) -> None:
        if self._age < _RING_FRAMES:
            self._age += 1
            if self._age in (_GROWING_FRAMES, _RING_FRAMES):
                self._is_stale = True

    def update(self) -> bool:
        """Wipes the old ring or draws the new one, if either is due."""
        if not self._is_stale:
            return False
        shown = self._shown
        if shown[2]:
            self._flip()
            shown[2] = 0
            return True
        self._is_stale = False
        if self._age < _RING_FRAMES:
            self._measure()
            self._flip()
        return True

    def _measure(self) -> None:
        well, shown = self._well, self._shown
        x, y, width, height = self._area
        inset_x, inset_y = 0, 0
        if self._age < _GROWING_FRAMES:
            inset_x, inset_y = width // 4, height // 4
        left = max(x + inset_x, 0)
        bottom = well.row_y(min(y + height - inset_y, HEIGHT))
        shown[0] = well.left + left * well.size
        shown[1] = well.row_y(max(y + inset_y, 0))
        shown[2] = (min(x + width - inset_x, WIDTH) - left) * well.size
        shown[3] = max(bottom - shown[1], 2)

    def _flip(self) -> None:
        x, y, width, height = self._shown
        self._canvas.outline(x, y, width, height, INVERT)
