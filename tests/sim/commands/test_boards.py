import pytest
from PIL import Image

from firmware.install import boards
from sim.cli import main
from sim.export import wiring


def test_every_board_is_listed(capsys):
    assert main(["boards"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == boards.names()


def test_one_board_is_shown_and_drawn(tmp_path, capsys):
    assert main(["boards", "picoboy", "--picture", str(tmp_path / "wiring.png")]) == 0
    first, *wires = capsys.readouterr().out.splitlines()
    assert first == "SH1106 on SPI0 at 4000 kHz"
    assert ["dc", "GP8"] in [line.split() for line in wires]
    with Image.open(tmp_path / "wiring.png") as picture:
        assert picture.size == wiring.SIZE


@pytest.mark.parametrize(
    ("board", "words"), [([], "name the board"), (["macropad"], "a Pico has no pin for")]
)
def test_what_cannot_be_drawn(tmp_path, capsys, board, words):
    assert main(["boards", *board, "--picture", str(tmp_path / "wiring.png")]) == 1
    assert words in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_file_is_drawn_on_a_breadboard_but_never_over_itself(tmp_path, capsys):
    file, text = tmp_path / "mine.toml", (boards.FOLDER / "pico.toml").read_text()
    file.write_text(text)
    assert main(["boards", str(file), "--breadboard", str(tmp_path / "board.png")]) == 0
    with Image.open(tmp_path / "board.png") as picture:
        assert picture.width > picture.height
    assert main(["boards", str(file), "--breadboard", str(file)]) == 1
    assert file.read_text() == text


@pytest.mark.parametrize("words", [["~nouser/x.toml"], ["pico", "--picture", "~nouser/x.png"]])
def test_an_unknown_users_folder_is_one_line(capsys, words):
    assert main(["boards", *words]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "~nouser/x." in line
