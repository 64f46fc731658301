"""The buttons of one frame are one integer: a bit for each that is held."""

UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
START = 64
SELECT = 128

PAD = UP | DOWN | LEFT | RIGHT
FIVE = PAD | A
SIX = FIVE | B
EIGHT = SIX | START | SELECT

NAMES = ("up", "down", "left", "right", "a", "b", "start", "select")  # in bit order
