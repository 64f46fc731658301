"""The rules of the linked falling games, with both handhelds' copies stepped by hand."""

import pytest

from core.buttons import UP
from core.games.falling.actions import HANDLING
from core.games.falling.classic.duel import ClassicForTwo
from core.games.falling.modern.duel_linked import LinkedVersus
from core.games.falling.rounds import STARTS_AT
from core.link.lockstep import DELAY
from tests.core.games.falling.hands import set_up_clear

both_games = pytest.mark.parametrize("rules", [ClassicForTwo, LinkedVersus])


class Pair:
    def __init__(self, rules, rounds=2, handling=(0, 0)):
        options = {"rounds": rounds, "strict": 0, "previews": 1, "revision": 2}
        self.games = [rules(7, options | {"player": player}) for player in (0, 1)]
        self._sent = [(0, 0)] * DELAY
        self.run(1, *[each * HANDLING for each in handling]).run(STARTS_AT + DELAY)

    def run(self, frames, first=0, second=0):
        for _ in range(frames):
            self._sent.append((first, second))
            for player, game in enumerate(self.games):
                game.step(self._sent[-1][player])
                game.step(self._sent[-1 - DELAY][1 - player], 1)
        return self

    def clear(self, lines):
        """The first player does, on both handhelds. It ends in the frame where that counts."""
        set_up_clear(self.games[0].own, lines)
        self.run(1, UP).run(DELAY - 1)
        set_up_clear(self.games[1].rival, lines)
        return self.run(1)

    def top_out(self, first, second):
        while self.games[0].clock > 0:
            self.run(1, UP * first, UP * second).run(1)
        return self


@both_games
def test_both_are_dealt_the_same_pieces(rules):
    first, second = Pair(rules).run(1, UP, UP).run(40).games
    assert first.own.pieces == 1
    assert (first.own.grid.rows, first.own.queue) == (second.own.grid.rows, second.own.queue)


@both_games
def test_a_top_out_loses_the_round_and_the_next_starts_empty(rules):
    pair = Pair(rules).top_out(True, False)
    assert [(game.wins, game.over) for game in pair.games] == [([0, 1], False)] * 2
    pair.run(STARTS_AT + 150)
    assert all(game.round == 2 and not any(game.own.grid.rows) for game in pair.games)
    first, second = pair.top_out(True, False).games
    assert first.result() == second.result() and first.result()["winners"] == [1]
    assert first.checksum == second.checksum != 0


@both_games
def test_topping_out_together_wins_nothing(rules):
    for game in Pair(rules, rounds=1).top_out(True, True).games:
        assert (game.wins, game.over) == ([0, 0], False)


@pytest.mark.parametrize("lines, rows", [(1, 0), (2, 1), (3, 2), (4, 4)])
def test_versus_sends_garbage_once_both_have_seen_the_clear(lines, rows):
    pair = Pair(LinkedVersus).clear(lines)
    first, second = pair.games
    assert (first.rival.incoming, second.own.incoming) == (0, rows)
    pair.run(DELAY)
    assert (first.own.incoming, first.rival.incoming) == (0, rows)
    assert all((game.sent, game.lines) == ([rows, 0], [lines, 0]) for game in pair.games)


@pytest.mark.parametrize("lines, rows", [(1, 0), (2, 1), (3, 2), (4, 4)])
def test_classic_garbage_rises_with_the_next_piece_and_has_one_hole(lines, rows):
    pair = Pair(ClassicForTwo).clear(lines)
    grid = pair.games[1].own.grid
    assert not any(grid.rows)
    pair.run(1, 0, UP).run(5)
    garbage = [row for row in grid.rows if row.bit_count() == 9]
    assert garbage == [grid.rows[-1]] * rows


def test_classic_keeps_two_attacks_and_a_third_replaces_the_second():
    game = Pair(ClassicForTwo).games[0]
    for rows in (1, 4, 2):
        game.attack(game.own, rows)
    assert game.own.waiting == [1, 2]


def test_classic_is_won_by_thirty_lines():
    for lines, wins in ((28, [0, 0]), (29, [1, 0])):
        pair = Pair(ClassicForTwo)
        pair.games[0].own.lines = pair.games[1].rival.lines = lines
        assert [game.wins for game in pair.clear(1).run(100).games] == [wins] * 2


def test_each_player_at_classic_starts_on_the_height_that_they_chose():
    first, second = Pair(ClassicForTwo, handling=(1, 9)).games
    assert [18 - well.grid.top for well in (first.own, first.rival)] == [2, 10]
    assert first.rival.grid.rows == second.own.grid.rows
