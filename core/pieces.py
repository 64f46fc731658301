"""The seven shapes, and every way that each can lie."""

SHAPES = "LJIOZST"  # a shape is an index into this; Classic's piece odds depend on the order
SHAPE_L = 0
SHAPE_J = 1
SHAPE_I = 2
SHAPE_O = 3
SHAPE_Z = 4
SHAPE_S = 5
SHAPE_T = 6


class Form:
    """One orientation of a shape, trimmed: a bitmask a row, top first, bit 0 leftmost."""

    def __init__(self, picture: str) -> None:
        lines = picture.split()
        self.rows = tuple([_ROW_MASKS[line.rstrip(".")] for line in lines])
        self.width = len(lines[0])
        self.height = len(lines)


_ROW_MASKS = {"#": 1, ".#": 2, "##": 3, "..#": 4, ".##": 6, "###": 7, "####": 15}

# FORMS[shape] holds its distinct orientations, each a quarter turn clockwise from the one before.
FORMS = tuple(
    [
        tuple([Form(picture) for picture in pictures.split(",")])
        for pictures in (
            "..# ###,  #. #. ##,  ### #..,  ## .# .#",
            "#.. ###,  ## #. #.,  ### ..#,  .# .# ##",
            "####,  # # # #",
            "## ##",
            "##. .##,  .# ## #.",
            ".## ##.,  #. ## .#",
            ".#. ###,  #. ## #.,  ### .#.,  .# ## .#",
        )
    ]
)
