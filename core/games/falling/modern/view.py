"""Where everything goes in Modern, for each way of holding the handheld."""

from core.draw.font import LARGE, SMALL
from core.games.falling.view.layout import Layout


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
