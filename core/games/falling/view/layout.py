"""What a falling screen must find room for."""

from core.draw.font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    Spot = tuple[int, int, int]  # left, top, and the size of a cell


class Layout:
    well: "Spot"
    wall_gap: int  # between the cells and each wall
    wall_width = 1
    # The wide gauge and the two narrow ones: the label's x and y, then the number's, and its font.
    gauges: tuple[tuple[int, int, int, int, Font], ...]
    one_line = False  # the narrow gauges share a line, and the wide one has no label
    labels: tuple[tuple[str, int, int], ...] = ()
    boxes: tuple[tuple[int, int, int, int], ...] = ()
    previews: "tuple[Spot, ...]"  # each is centred in four cells by two
    callouts: tuple[int, int, int]  # left, top and lines
    # The legend's x, and the y of its last line. With None, it is shown as callouts instead.
    hints: "tuple[int, int] | None" = None
