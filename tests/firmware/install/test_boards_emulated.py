import pytest

from core.buttons import DOWN, LEFT, UP, A, B
from sim.tools.handset import Handset
from tests.emulated import both_runtimes, handheld, twin_cable
from tests.firmware.install.test_boards import NO_CS, with_line

FILES = {"no CS pin": NO_CS, "buttons to 3V3": with_line("buttons", "pressed_high = true")}


@pytest.mark.slow
@both_runtimes
@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_a_board_file_plays_as_the_desktop_does(tmp_path, runtime, text):
    (tmp_path / "mine.toml").write_text(text)
    with handheld(runtime, board=tmp_path / "mine.toml", seed=1) as device:
        model = Handset(cable=twin_cable(device))
        device.run_until(lambda: device.pixels == model.pixels)
        for button in (A, DOWN, UP, A, B, A):
            device.tap(button)
            model.tap(button)
            device.run_until(lambda: device.pixels == model.pixels)
        device.tap(A, then=3)
        for button in (LEFT, A, UP):
            before = device.pixels
            device.tap(button, then=0.02)
            assert device.pixels != before
