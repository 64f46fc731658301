"""Linked games as earlier releases played them."""

import json

import pytest

from sim.replays import read_replay, result_of
from tests.samples.write import LINKED, LINKED_MODES, SAMPLES, linked_game, name_of


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("link*/*.replay")), ids=lambda path: path.stem)
def test_the_replay_gives_its_result(path):
    assert result_of(read_replay(path)) == json.loads(path.with_suffix(".json").read_text())


@pytest.mark.parametrize("mode", LINKED_MODES, ids=name_of)
def test_the_bots_decide_as_they_always_have_under_this_protocol(mode):
    """Handhelds run the bots each for itself. If this fails, raise PROTOCOL and add samples."""
    assert linked_game(mode)[1] == json.loads((LINKED / f"{name_of(mode)}.json").read_text())
