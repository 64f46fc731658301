"""Where everything goes, for each rule set and each way of holding the handheld."""

from core.ui.font import LARGE, SMALL, Font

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
    hold: "Spot" = (0, 0, 0)
    callouts: tuple[int, int, int]  # left, top and lines
    # The left and the last line. With no room of their own, they are the first callouts.
    hints: "tuple[int, int] | None" = None
    hold_hint: "tuple[int, int] | None" = None
    rival: "Spot" = (0, 0, 0)


class ClassicWide(Layout):
    well = (49, 8, 3)
    wall_gap = 1
    wall_width = 2
    gauges = ((0, 2, 0, 9, LARGE), (0, 24, 24, 31, LARGE), (0, 46, 18, 53, LARGE))
    labels = (("NEXT", 99, 2),)
    boxes = ((93, 9, 27, 17),)
    previews = ((97, 13, 5),)
    callouts = (88, 29, 1)
    hints = (87, 57)


class ClassicUpright(Layout):
    well = (2, 19, 6)
    wall_gap = 1
    gauges = ((0, 0, 0, 0, LARGE), (0, 8, 4, 8, SMALL), (21, 8, 28, 8, SMALL))
    one_line = True
    previews = ((47, 2, 4),)
    callouts = (0, 14, 1)


class ModernWide(Layout):
    well = (49, 0, 3)
    wall_gap = 1
    gauges = ((85, 50, 85, 57, LARGE), (105, 9, 110, 16, LARGE), (105, 29, 104, 36, LARGE))
    labels = (("HOLD", 0, 0), ("NEXT", 84, 0))
    previews = ((85, 7, 3), (85, 15, 3), (85, 23, 3), (85, 31, 3), (85, 39, 3))
    hold = (28, 1, 4)
    hold_hint = (0, 6)
    callouts = (0, 16, 4)
    hints = (0, 59)
    rival = (105, 3, 2)


class ModernUpright(Layout):
    well = (4, 22, 5)
    wall_gap = 1
    gauges = ((0, 0, 0, 0, LARGE), (0, 8, 4, 8, SMALL), (21, 8, 28, 8, SMALL))
    one_line = True
    labels = (("H", 59, 28), ("N", 58, 50))
    previews = ((56, 58, 2), (56, 66, 2), (56, 74, 2), (56, 82, 2), (56, 90, 2))
    hold = (56, 36, 2)
    callouts = (0, 15, 1)
    rival = (53, 0, 1)


def layout_for(modern: bool, upright: bool) -> Layout:
    return ((ClassicWide, ClassicUpright), (ModernWide, ModernUpright))[modern][upright]()
