"""The buzzer: one square wave at a time."""

import math
from array import array

import pygame

SAMPLE_RATE = 44_100
LOUDNESS = 2_400  # of 32,767: a square wave is loud
_BUFFER_SAMPLES = 256  # 6 ms
_LOOP_SECONDS = 0.05
_EDGE_SAMPLES = 4  # sheer edges would alias into a rasp
_FADE_MILLISECONDS = 12


def square_wave(tone: int) -> "array[int]":
    """A whole number of periods, from silence to silence, so that it loops without a click."""
    periods = math.ceil(tone * _LOOP_SECONDS)
    length = round(periods * SAMPLE_RATE / tone)
    angle = math.tau * periods / length
    steepness = max(1, 2 / (angle * _EDGE_SAMPLES))
    levels = (steepness * math.sin(angle * sample) for sample in range(length))
    return array("h", (round(LOUDNESS * max(-1, min(1, level))) for level in levels))


class Speaker:
    """SDL's mixer loops and fades the notes, so a slow frame cannot break one up."""

    def __init__(self) -> None:
        self._tone = 0
        self._channel: pygame.mixer.Channel | None = None
        self._notes: dict[int, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
        except pygame.error:
            self.present = False
        else:
            self.present = True

    def play(self, tone: int) -> None:
        """Sounds a tone, in hertz, until told another. 0 is silence."""
        if tone == self._tone or not self.present:
            return
        self._tone = tone
        if self._channel:
            self._channel.fadeout(_FADE_MILLISECONDS)
            self._channel = None
        if 0 < tone < SAMPLE_RATE // 2:
            if tone not in self._notes:
                self._notes[tone] = pygame.mixer.Sound(buffer=square_wave(tone))
            self._channel = self._notes[tone].play(loops=-1, fade_ms=_FADE_MILLISECONDS)
