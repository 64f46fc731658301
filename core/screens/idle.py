"""The frames without a press after which the panel dims, and then blanks."""

DIM_AFTER = 60 * 60
BLANK_AFTER = 120 * 60
DIM = 1  # its contrast in between
