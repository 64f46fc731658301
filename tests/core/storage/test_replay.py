from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.buttons import START, A, B
from core.games import catalog as modes
from core.play.playback import Playback
from core.storage import record
from core.storage.record import RecordError
from core.storage.replay import Recorder, Replay
from core.storage.store import REPLAY
from sim.tools.handset import Handset
from tests.core.nonsense import spoiled
from tests.core.playing import finish, play

HOLDS = st.lists(st.tuples(st.integers(0, 255), st.sampled_from((1, 2, 30, 31, 32, 62, 63, 200))))
each_mode = pytest.mark.parametrize("mode", [mode.name for mode in modes.MODES])


def recorded(frames, size=8192):
    recorder = Recorder("classic", 5, {"level": 3}, bytearray(size))
    for buttons in frames:
        recorder.add(buttons)
    return recorder


def buttons_of(replay):
    playback = Playback(replay)
    while not playback.done:
        yield playback.buttons()


def replayed(replay):
    session = modes.find(replay.mode).session(replay.seed, replay.options)
    for buttons in buttons_of(replay):
        if not session.over:
            session.step(buttons)
            session.think()
    return session


def stored_replay(handset):
    return Replay.from_bytes(handset.store.read(REPLAY)[0])


@given(HOLDS)
def test_every_frames_buttons_come_back(holds):
    frames = [buttons for buttons, length in holds for _ in range(length)]
    replay = Replay.from_bytes(recorded(frames).replay().to_bytes())
    assert list(buttons_of(replay)) == frames
    assert (replay.mode, replay.seed, replay.options) == ("classic", 5, {"level": 3})


def test_the_tape_is_that_in_the_manual():
    assert bytes(recorded([0, 0, A, A, A] + [0] * 40).replay().tape) == bytes.fromhex("14 1c f8")


def test_a_tape_may_be_filled_exactly_but_not_overfilled():
    assert not recorded([A, 0] * 5, size=10).overflowed
    assert recorded([A, 0] * 5 + [A], size=10).overflowed


@each_mode
def test_a_game_paused_stored_and_continued_replays_to_the_same_end(mode):
    handset = play(Handset().start(mode, seed=8), 300)
    handset.run(2, A).run(1, A | B).run().settle()
    assert handset.screen == "Pause"
    play(handset.tap(A), 100, seed=1).tap(START).run(3)
    handset = Handset(handset.store).tap(A).pick("CONTINUE")
    game = handset.game
    finish(handset).run(5)
    assert replayed(stored_replay(handset)).snapshot() == game.snapshot()


def test_the_last_game_is_shown_after_a_power_cut():
    handset = Handset().start("sprint")
    game = handset.game
    finish(play(handset, 300)).run(5)
    handset = Handset(handset.store).tap(A).pick("RECORDS", "WATCH LAST GAME")
    shown = handset.game
    assert handset.run(game.frames + 100).screen == "Watch"
    assert shown.result() == game.result()


def test_a_game_too_long_for_the_tape_plays_on_and_says_so():
    handset = play(Handset(tape_size=20).start("sprint"), 400)
    assert handset.app.recorder.overflowed
    assert not handset.game.over
    finish(handset).run(110)
    assert any("NOT RECORDED" in label for label, _ in handset.app.screen.pages[0])
    assert handset.store.read(REPLAY) == []


@each_mode
def test_nonsense_under_a_good_checksum_is_refused_or_plays(mode):
    handset = play(Handset().start(mode), 150).tap(START).run(3)
    values = record.unseal(REPLAY, handset.store.read(REPLAY)[0])
    chance = Random(1)
    refused = 0
    for _ in range(80):
        try:
            replay = Replay.from_bytes(record.seal(REPLAY, spoiled(values, chance)))
        except RecordError:
            refused += 1
        else:
            assert replayed(replay).frames <= replay.frames
    assert 0 < refused < 80


@pytest.mark.parametrize(
    "values",
    [
        ["chess", 1, [], 0, b""],
        ["classic", -1, [], 0, b""],
        ["classic", 1, ["level", 99], 0, b""],
        ["classic", 1, ["goal_lines", 1], 0, b""],
        ["classic", 1, [], 10**9, b"\xf8"],
        ["classic", 1, [], 0, "tape"],
        [],
    ],
)
def test_a_game_that_could_not_have_been_played_is_refused(values):
    with pytest.raises(RecordError, match="no game"):
        Replay.from_bytes(record.seal(REPLAY, values))
