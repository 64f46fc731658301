"""What a cell can show besides a colour. As with the patterns, a tile starts in the gap."""

from core.draw.pictures import columns

SOLID = columns("..... ##### ..... ##### .....")  # these join up into two bars
MARK = columns("..... ..... ..##. ..##. .....")  # in a ghost that would clash
# Drawing inverts, so the sides that cells share cancel and leave one outline round them all.
OUTLINE = columns(".##### #....# #....# #....# #....# #####.")
