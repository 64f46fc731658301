"""What the buttons mean: presses, repeats, and the gestures that stand in for missing buttons."""

from core.buttons import DOWN, LEFT, PAD, RIGHT, START, UP, A, B

REPEAT_DELAY = 18
REPEAT_EVERY = 5
LONG_PRESS = 20
PAUSING_PRESS = 48  # with five buttons, where there is no chord
STUCK_AFTER = 600  # a button held for one to two times this is ignored until it is let go

_PAD_CLOCKWISE = (UP, RIGHT, DOWN, LEFT)


def _pad_table(orientation: int) -> bytes:
    table = bytearray(PAD + 1)
    for index in range(4):
        for pad in range(PAD + 1):
            if pad & _PAD_CLOCKWISE[index]:
                table[pad] |= _PAD_CLOCKWISE[index + orientation & 3]
    return bytes(table)


_ORIENTED_PADS = (b"", _pad_table(1), _pad_table(-1))


def oriented(buttons: int, orientation: int) -> int:
    """Where the pad's buttons point when the handheld is held that way: see Canvas."""
    return buttons & ~PAD | _ORIENTED_PADS[orientation][buttons & PAD] if orientation else buttons


class Controls:
    def __init__(self, fitted: int) -> None:
        self.one_button = not fitted & B
        self.held = self.pressed = self.released = 0
        self._raw = self._ignored = self._steady = 0
        self._frames = self._action_at = self._repeat_in = 0

    def read(self, raw: int, orientation: int) -> None:
        self._raw = raw
        self._steady &= raw
        self._ignored &= raw
        self._frames = frames = self._frames + 1
        if frames == STUCK_AFTER:
            self._ignored |= self._steady
            self._steady = raw
            self._frames = 0
            self._action_at = max(self._action_at - frames, -STUCK_AFTER)
        held = raw & ~self._ignored
        if orientation:
            held = oriented(held, orientation)
        self.pressed = pressed = held & ~self.held
        self.released = self.held & ~held
        self.held = held
        if pressed & (A | B):
            self._action_at = self._frames

    def forget(self) -> None:
        """Whatever is held now does nothing more until it is pressed again."""
        self._ignored = self._raw
        self.held = self.pressed = self.released = 0

    def for_menu(self) -> int:
        """Presses, with the pad repeating. Start is another A; with one button, long A is B."""
        keys = self.pressed
        if keys & PAD:
            self._repeat_in = REPEAT_DELAY
        elif self.held & PAD:
            self._repeat_in -= 1
            if not self._repeat_in:
                self._repeat_in = REPEAT_EVERY
                keys |= self.held & PAD
        if not self.one_button:
            return keys | A if keys & START else keys
        if self.held & A and self.action_age() == LONG_PRESS:
            self.forget()
            return B
        return keys & ~A | self.released & A

    def gestures_pause(self) -> bool:
        if self.one_button:
            return self.held & A != 0 and self.action_age() == PAUSING_PRESS
        return self.held & (A | B) == A | B

    def action_age(self) -> int:
        """Frames since A or B last went down."""
        return self._frames - self._action_at
