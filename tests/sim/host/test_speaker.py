import pygame
import pytest

from sim.host.speaker import LOUDNESS, SAMPLE_RATE, Speaker, square_wave


@pytest.mark.parametrize("tone", [110, 440, 1175, 2637])
def test_a_note_is_square_in_tune_and_loops_without_a_step(tone):
    wave = list(square_wave(tone))
    pairs = list(zip(wave, wave[1:] + wave[:1], strict=True))
    rises = sum(before < 0 <= after for before, after in pairs)
    assert rises * SAMPLE_RATE / len(wave) == pytest.approx(tone, rel=0.001)
    assert max(abs(after - before) for before, after in pairs) <= LOUDNESS / 2 + 1
    assert abs(sum(wave)) / len(wave) < LOUDNESS / 100
    assert sum(abs(sample) == LOUDNESS for sample in wave) > 0.4 * len(wave)


@pytest.mark.parametrize("driver, sounding", [("dummy", True), ("absent", False)])
def test_it_plays_if_there_is_a_device_and_does_without_if_not(driver, sounding, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    speaker = Speaker()
    speaker.play(440)
    assert speaker.present == sounding
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == sounding
    pygame.mixer.quit()
