"""Puzzles solved, missed, retried and given up, by the buttons of each kind of handheld."""

import pytest

from core.buttons import DOWN, LEFT, RIGHT, UP, A
from core.games.catalog import find
from tests.core.storage.test_kept_emulated import start
from tests.core.test_whole_games_emulated import last_game
from tests.emulated import HANDHELDS, handheld


def push_down(board, then):
    board.tap(DOWN, 0.7, then)


@pytest.mark.slow
@pytest.mark.parametrize("buttons", HANDHELDS)
def test_a_sitting_at_the_puzzles(buttons):
    runtime, profile, *_ = HANDHELDS[buttons]
    with handheld(runtime, board=profile, seed=3, usb=False) as board:
        start(board, find("bombs-puzzle"))
        board.tap(RIGHT)
        push_down(board, 0.3)
        board.tap(UP, then=0.6)
        push_down(board, 5)
        for button in (A, A, RIGHT):
            board.tap(button)
        push_down(board, 5)
        push_down(board, 0.5)
        board.tap(LEFT, then=4)  # where memory is tight, it is stored after the ending
        game = last_game(board)
        assert (game.over, game.score, game.level, game.retries) == (True, 2, 3, 1)
