"""How to play Pit. The pictures are all of one position, drawn by the game's own parts."""

from core.buttons import B
from core.draw.canvas import Canvas
from core.draw.lesson import TOP, page
from core.games.pit.pieces import FLAT, TIP_DOWN, piece_set
from core.games.pit.spot import Spot
from core.games.pit.view.gauge import Gauge
from core.games.pit.view.picture import Picture
from core.games.pit.view.plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.draw.lesson import Painter

_SIDE = 5
# A row of five bits for each y, the nearest first, and in each the least x is last.
_LAYERS = [0b11111_10111_00011_11111_11111, 0b00000_00000_00001_00011_00101, 0b11, 0, 0, 0]
_TOP = 3
_T = 6


def _piece(x: int, y: int, is_tipped: bool = False) -> tuple[Spot, int, int]:
    """A T that points towards the player or down, how many cubes it has, and how far it falls."""
    spot = Spot(_LAYERS, _SIDE, piece_set(FLAT, _SIDE)[_T])
    spot.enter(spot.piece)
    if is_tipped:
        spot.turn(TIP_DOWN)
    spot.x = x
    spot.y = y
    return spot, spot.piece.cubes, spot.z - spot.landing(_TOP)


def _picture(is_tipped: bool) -> "Painter":
    def paint(canvas: Canvas) -> "Iterator[None]":
        picture = Picture(canvas.frame, _LAYERS, _SIDE, 0, TOP)
        picture.paint_walls()
        picture.show_piece(*_piece(2, 2 + is_tipped, is_tipped))
        while picture.update():
            yield

    return paint


def _plan(y: int) -> "Painter":
    def paint(canvas: Canvas) -> "Iterator[None]":
        plan = Plan(canvas, _LAYERS, _SIDE, 0, TOP + 2)
        plan.read_stack(_TOP)
        plan.read_piece(*_piece(2, y))
        while plan.update(3):
            yield

    return paint


def _gauge(canvas: Canvas) -> "Iterator[None]":
    gauge = Gauge(canvas.frame, _LAYERS, _SIDE, 2, TOP + 34)
    for z in range(len(_LAYERS)):
        gauge.paint_bar(z)
    gauge.read_stack()
    gauge.read_piece(*_piece(2, 2))
    while gauge.update():
        yield


def _buttons(canvas: Canvas) -> str:
    if canvas.buttons & B:
        return "<>^_ MOVE/HOLD B TO TURN:/<> SPIN, ^_ TIP/A DROPS"
    return "<>^_ MOVE/TAP A TO TURN:/<> SPIN, ^_ TIP/TAP A TO MOVE AGAIN/LONG A DROPS"


PAGES = (
    page(
        "THE PIT",
        "A FULL LAYER CLEARS./KEEP THE FAR TOP CORNER FREE: PIECES ENTER THERE.",
        _picture(False),
    ),
    page(
        "FROM ABOVE",
        "STEER BY THIS PLAN./NUMBERS ARE HEIGHTS./THE PIECE WILL LAND ON THE LIT SQUARES.",
        _plan(2),
    ),
    page(
        "GAPS",
        "& WARNS THAT THE PIECE WOULD LEAVE A GAP UNDER IT./A LIT CORNER MARKS A BURIED GAP.",
        _plan(1),
    ),
    page(
        "LAYERS",
        "A BAR FOR EACH LAYER./HOLLOW: YOUR PIECE/DOTS: CUBES TO GO/TICKS: BURIED GAPS/ARROW: "
        "IT WILL CLEAR",
        _gauge,
    ),
    page("BUTTONS", _buttons, _picture(True)),
    page(
        "SCORING",
        "DROP FROM HIGH UP, AND CLEAR SEVERAL LAYERS AT ONCE. AN EMPTY PIT EARNS A BONUS./JUST "
        "AFTER A DROP, A PIECE CAN STILL SLIDE UNDER A LEDGE.",
    ),
)
