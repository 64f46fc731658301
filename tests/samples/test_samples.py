"""Every release must open what every earlier one stored."""

import json

import pytest

from core.buttons import A
from core.games import catalog as modes
from core.storage import record
from core.storage.replay import Replay
from core.storage.save import Save
from core.storage.store import GAME, PROFILE, Store
from firmware.device.circuitpython.store import CircuitPythonStore
from firmware.device.file_store import FileStore
from sim.tools.handset import Handset
from tests.core.storage.test_replay import buttons_of, replayed
from tests.samples.write import BESTS, DUELS, SAMPLES, SETTINGS

VERSIONS = sorted(SAMPLES.glob("v[0-9]"))
each_game = pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("v*/*.game")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)


def store_with(slot, path):
    store = Store()
    store.write(slot, path.read_bytes())
    return store


def results_of(path):
    return json.loads(path.with_name("results.json").read_text())[path.stem]


def test_there_are_samples_of_every_version_and_of_every_mode():
    assert {path.name for path in VERSIONS} == {f"v{n + 1}" for n in range(record.VERSION)}
    latest = {path.stem for path in SAMPLES.glob(f"v{record.VERSION}/*.game")}
    assert latest == {mode.name for mode in modes.MODES}


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda path: path.name)
def test_the_profile_opens(folder):
    save = Save(store_with(PROFILE, folder / "player.profile"))
    assert not save.notices
    assert (save.settings, save.initials, save.bests, save.duels) == (SETTINGS, "ADA", BESTS, DUELS)


@each_game
def test_the_replay_gives_its_result(path):
    replay = Replay.from_bytes(path.with_suffix(".replay").read_bytes())
    assert replayed(replay).result() == results_of(path)["final"]


@each_game
def test_the_stored_game_continues_to_the_same_end(path):
    store = store_with(GAME, path)
    frames_played = Save(store).game[-1][0]
    game = Handset(store).tap(A).pick("CONTINUE").game
    assert game.result() == results_of(path)["stored"]
    replay = Replay.from_bytes(path.with_suffix(".replay").read_bytes())
    for buttons in list(buttons_of(replay))[frames_played:]:
        game.step(buttons)
        game.think()
    assert game.result() == results_of(path)["final"]


def test_the_stores_own_headers_are_still_read(tmp_path):
    copy = bytes.fromhex("70 01000000 05000000 d307e75c") + b"hello"
    (tmp_path / "profile.0").write_bytes(copy)
    assert FileStore(str(tmp_path)).read(PROFILE) == [b"hello"]
    sector = bytearray((b"p" + copy).ljust(4096, b"\xff"))
    assert CircuitPythonStore(sector, Store()).read(PROFILE) == [b"hello"]
