import re

import pytest

from core.buttons import DOWN, LEFT, RIGHT, UP, A
from core.games.catalog import MODES
from firmware.build.files import SOURCE_ROOT, board_files
from firmware.install import boards
from sim.tools.handset import Handset
from tests.emulated import both_runtimes, handheld

PICO = boards.load("pico")

# Goes before the entry file, so that the board starts in a mode.
PRELUDE = """
from core.app import App
make = App.__init__
def make_and_start(app, *arguments, **keywords):
    make(app, *arguments, **keywords)
    app.start({name!r}, 1)
App.__init__ = make_and_start
"""


@both_runtimes
def test_the_modules_are_loose_and_have_their_real_names(runtime):
    files = board_files(runtime, PICO, plain=True)
    assert not [path for path in files if "archive" in path]
    private = re.findall(rb"def (_[a-z]\w+)", (SOURCE_ROOT / "core/app.py").read_bytes())
    assert private and all(name in files["core/app.mpy"] for name in private)


@pytest.mark.slow
def test_a_source_file_takes_the_place_of_its_module():
    source = (SOURCE_ROOT / "core/app.py").read_bytes() + b"print('edited')"
    title = Handset().pixels
    with handheld(plain=True, files={"core/app.py": source}) as board:
        board.run_until(lambda: board.pixels == title and "edited" in board.console, step=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [mode.name for mode in MODES])
def test_it_plays_every_mode_on_micropython(mode):
    entry = board_files("micropython", PICO, plain=True)["main.py"]
    with handheld(
        plain=True, files={"main.py": PRELUDE.format(name=mode).encode() + entry}
    ) as board:
        board.run_until(lambda: any(board.pixels) and board.rested > 0.5, limit=30, step=0.1)
        pictures = set()
        for button in (A, LEFT, A, RIGHT, UP, DOWN) * 3:
            board.tap(button, then=0.2)
            pictures.add(board.pixels)
        assert "Traceback" not in board.console, board.console
        assert len(pictures) > 6
