import json

import pytest
from PIL import Image

from core.games.catalog import MODES
from sim import cli, replays
from sim.commands import demo
from tests.core.playing import falls


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(capsys, line):
    assert cli.main(line.split()) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_the_recording_replays_to_the_same_object(mode, capsys):
    played = printed(capsys, f"demo --mode {mode.name} --seed 9 --record game.qdm --json")
    assert printed(capsys, "replay game.qdm --json") == played
    result = json.loads(played)
    assert (result["mode"], result["seed"]) == (mode.name, 9)
    if falls(mode):
        assert result["score"] > 0 and result["lines"] > 0
        assert result["over"] or result["frames"] == demo.ENDLESS_FRAMES


def test_a_game_with_no_seed_names_the_one_it_had(capsys):
    first = printed(capsys, "demo --frames 300")
    facts = dict(line.split(": ") for line in first.splitlines())
    assert facts["frames"] == "300"
    assert printed(capsys, f"demo --frames 300 --seed {facts['seed']}") == first


def test_demo_and_replay_make_the_same_gif(capsys, tmp_path):
    printed(capsys, "demo --mode sprint --seed 1 --frames 200 --record game.qdm --gif a.gif")
    assert printed(capsys, "replay game.qdm --gif b.gif") == ""
    assert (tmp_path / "a.gif").read_bytes() == (tmp_path / "b.gif").read_bytes()
    with Image.open("a.gif") as gif:
        assert gif.size == (512, 256)
        assert gif.n_frames > 50


@pytest.mark.parametrize(
    "line, cause",
    [
        ("--mode tetris", "classic-b"),
        ("--frames 0", "from 1 to"),
        ("--record game --gif ./game", "named twice"),
        ("--record game --gif nowhere/a.gif", "cannot write nowhere/a.gif"),
        ("--record game --frames 2000", "fewer --frames"),
    ],
)
def test_a_refusal_is_one_line_and_loses_nothing(line, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.setattr(replays, "TAPE_SIZE", 50)
    (tmp_path / "game").write_bytes(b"old")
    assert cli.main(["demo", *line.split()]) != 0
    (complaint,) = capsys.readouterr().err.splitlines()
    assert cause in complaint
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
