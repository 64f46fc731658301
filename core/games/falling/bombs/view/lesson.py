"""How to play Bombs."""

from core.draw import lesson
from core.draw.canvas import Canvas
from core.draw.cells import Cells
from core.draw.frame import INVERT
from core.games.falling.bombs.view import tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_CELL = 4
_LEFT = 2
_FLOOR = lesson.TOP + lesson.HEIGHT - 2
_KINDS = "#=o*,+1234"  # in the order of the tiles


def _page(heading: str, text: str, picture: str, *blasts: tuple[int, ...]) -> "lesson.Page":
    """A blast is its x, y, width and height, in the cells of the picture."""

    def paint(canvas: Canvas) -> "Iterator[None]":
        rows = picture.split()
        top = _FLOOR - _CELL * len(rows)
        cells = Cells(canvas, _LEFT, top, _CELL)
        for x in (0, _LEFT + 10 * _CELL + 1):
            canvas.fill(x, lesson.TOP + 1, 1, _FLOOR - lesson.TOP)
        canvas.fill(0, _FLOOR + 1, _LEFT + 10 * _CELL + 2, 1)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell != ".":
                    cells.flip_row(tiles.tile(cells, _KINDS.index(cell)), 1 << x, y)
            yield
        for x, y, width, height in blasts:
            left = _LEFT + _CELL * x - 1
            canvas.outline(left, top + _CELL * y - 1, _CELL * width + 1, _CELL * height + 1, INVERT)
            yield

    return lesson.page(heading, text, paint, 48)


PAGES = (
    _page(
        "THE AIM",
        "EMPTY THE WELL! FILL A ROW, AND THE ROUND BOMBS IN IT GO OFF.",
        "....o#.... ....##.... .......... .......... .......... .......... ....+,.... #o##,,##o#",
    ),
    _page(
        "ROWS WAIT",
        "A FULL ROW WITH NO BOMB STAYS. EACH ONE MAKES THE NEXT BLAST BIGGER.",
        ".......... ..##...... ####o##### ========== ==========",
        (1, 0, 7, 5),
    ),
    _page(
        "CHAINS",
        "A BLAST SETS OFF ANY BOMB THAT IT REACHES. THEN LOOSE GROUPS FALL, EACH AS ONE.",
        "......###. .......#.. .......#.. .......#.. ..##.o##.. ###o###### ==========",
        (0, 4, 7, 3),
    ),
    _page(
        "BIG BOMBS",
        "FOUR BOMBS IN A SQUARE BECOME ONE THAT BLASTS 10X8. EVERY EIGHTH PIECE IS ALL BOMBS.",
        ".oo....12. #oo#..#34# ####.#####",
    ),
    _page(
        "CONTEST",
        "A STAGE GIVES 100 POINTS. A PIECE COSTS 1, AND BIG BLASTS PAY. YOU SCORE WHAT IS LEFT.",
        "....##.... ...#oo#... ...####... ...#..#... ..######.. .########. .#..##..#.",
    ),
    _page(
        "PUZZLE",
        "EMPTY THE WELL WITH JUST THE PIECES SHOWN. THEY WAIT FOR _./^ TRIES AGAIN.",
        "....##o... .....#.... .......... .......... .......... o........o #o##...### #####.####",
    ),
)
