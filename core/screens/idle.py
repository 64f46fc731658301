"""Counts the frames since the last press, and dims and then blanks the panel."""

DIM_AFTER = 60 * 60
BLANK_AFTER = 120 * 60
_DIM = 1


class IdleTimer:
    def __init__(self) -> None:
        self.frames = 0

    def light(self, contrast: int) -> int:
        """What a panel that is set to this contrast should have now. 0 is blank."""
        return contrast if self.frames < DIM_AFTER else _DIM if self.frames < BLANK_AFTER else 0
