import pytest
from PIL import Image

from core.buttons import A
from sim import cli
from sim.commands import emulate
from sim.export.picture import to_image
from sim.tools.handset import Handset
from tests.emulated import handheld
from tests.sim.host.scripted import taps, use_front


@pytest.fixture
def cached_image():
    handheld().close()


def test_the_screenshot_is_the_title(cached_image, tmp_path):
    path = tmp_path / "title.png"
    assert cli.main(["emulate", "--board", "pico-sh1106", "--screenshot", str(path)]) == 0
    with Image.open(path) as image:
        assert image.tobytes() == to_image(Handset().pixels).tobytes()


def test_a_tap_of_no_length_reaches_the_firmware(cached_image, monkeypatch):
    front = use_front(monkeypatch, taps(A, start=1.5), 2.5)
    assert cli.main(["emulate"]) == 0
    assert front.shown[-1][1] == Handset().tap(A).pixels


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(emulate, "find_spec", lambda name: None)
    assert cli.main(["emulate"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "quadromino[emulator]" in line
