"""Every mode to its end on the emulated handheld, with a pause by whatever buttons it has."""

import pytest

from core.buttons import DOWN, LEFT, START, UP, A, B
from core.games import catalog as modes
from core.storage.opening import open_replay
from core.storage.store import GAME, REPLAY
from firmware.install import boards
from sim.replays import replayed
from tests.core.storage.test_kept_emulated import game_of, saves, settle, start
from tests.emulated import handheld

PICO = boards.load("pico")
# Each is a runtime, a board, and the buttons and seconds that pause it.
HANDHELDS = {
    "eight": ("circuitpython", PICO, START, 0.05),
    "six": ("micropython", PICO | {"buttons": (*PICO["buttons"][:6], None, None)}, A | B, 0.15),
    "five": ("micropython", boards.load("picoboy"), A, 0.9),
}
# Buttons and seconds, which over and over bring a game to an end.
ROUNDS = {
    "CLASSIC": ((LEFT, 0.03), (A, 0.03), (UP, 0.03)),
    "MODERN": ((LEFT, 0.03), (A, 0.03), (UP, 0.03)),
    "BOMBS": ((LEFT, 0.03), (A, 0.03), (DOWN, 0.7)),
    "MOTLEY": ((DOWN, 0.05), (LEFT, 0.03), (A, 0.03), (UP, 0.03)),
    "SACKSON": ((A, 0.03),) * 5,
    "PIT": ((LEFT, 0.03), (A, 0.4)),
    "RACE": ((A, 0.03), (0, 0.8), (DOWN, 1), (A, 0.03)),
}


def last_game(board):
    store = saves.saves_in(board.runtime, board.flash)
    assert store.read(GAME), "nothing was stored"
    return replayed(open_replay(store.read(REPLAY)[0]))


def play_a_round(board, mode):
    for button, seconds in ROUNDS[game_of(mode).title]:
        board.tap(button, seconds)


def play_to_the_end(board, mode):
    while not (game := last_game(board)).over:
        assert board.now < 200, "the game did not end"
        play_a_round(board, mode)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("buttons", HANDHELDS)
@pytest.mark.parametrize("mode", modes.MODES, ids=lambda mode: mode.name)
def test_a_game_is_paused_resumed_and_finished(mode, buttons):
    runtime, profile, *pausing = HANDHELDS[buttons]
    with handheld(runtime, board=profile, seed=3, usb=False) as board:
        start(board, mode)
        play_a_round(board, mode)
        board.tap(*pausing)
        settle(board)
        paused = last_game(board)
        assert not paused.over
        board.tap(A, then=0.3)
        assert play_to_the_end(board, mode).frames > paused.frames
