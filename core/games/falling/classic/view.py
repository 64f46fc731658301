"""Where everything goes in Classic, for each way of holding the handheld."""

from core.draw.font import LARGE, SMALL
from core.games.falling.view.layout import Layout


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
