import shutil

import pytest

from firmware.build.files import SOURCE_ROOT, board_files
from firmware.install import boards
from sim.cli import main
from tests.firmware.install.test_installer import contents


def test_the_defaults_are_micropython_and_the_pico(tmp_path):
    assert main(["build", "--out", str(tmp_path / "new" / "out")]) == 0
    assert contents(tmp_path / "new" / "out") == board_files("micropython", boards.load("pico"))


def test_another_build_replaces_ours_and_leaves_the_rest(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    assert main(["build", "--out", str(tmp_path)]) == 0
    options = ["--runtime", "CircuitPython", "--board", "macropad"]
    assert main(["build", "--out", str(tmp_path), *options]) == 0
    built = board_files("circuitpython", boards.load("macropad"))
    assert contents(tmp_path) == built | {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("out", "words"),
    [("file", "is a file"), ("file/below", "Not a directory"), ("checkout", "holds Quadromino's")],
)
def test_a_place_that_will_not_do(tmp_path, capsys, out, words):
    (tmp_path / "file").touch()
    shutil.copytree(SOURCE_ROOT / "sim", tmp_path / "checkout/sim")
    before = contents(tmp_path)
    assert main(["build", "--out", str(tmp_path / out)]) == 1
    assert words in capsys.readouterr().err and contents(tmp_path) == before
