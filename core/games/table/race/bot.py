"""A bot at Race. It has hands: it takes time to reach, to look, and to carry a piece."""

from core.games.table.board import Board
from core.games.table.bot.costs import packing_cost
from core.games.table.bot.search import MOVE_MASK, Search
from core.games.table.choices import EASY, HARD, MEDIUM, PERSON
from core.games.table.moves import NOTHING, form_of, rotation_of, x_of, y_of
from core.games.table.race.rules import (
    CARRY,
    GRAB,
    PLACE,
    REACH,
    ROTATE,
    UNLOAD,
    Race,
    covers_top_row,
    open_columns,
)
from core.pieces import Form
from core.play.seats import Seat

# For each level: frames to look at a piece, frames for each step of its hand, and blur.
_LEVELS = {EASY: (90, 20, 300), MEDIUM: (45, 12, 100), HARD: (16, 5, 20)}
_WINNING = -2000
_LOSING = 20000
_RUSH_ROW = 200
_POINT = 2  # under the house rule, off the cost for each point that a piece gains


def seats_for(game: Race, levels: list[int], seed: int, delay: int) -> list[Seat]:
    """A seat for each player, which for a person does nothing. The bots start after a delay."""
    racers: list[Racer] = []
    return [
        Seat() if level == PERSON else Racer(game, player, level, seed, delay, racers)
        for player, level in enumerate(levels)
    ]


class Racer(Seat):
    """All the `racers` share one slice of thought a frame. Each adds itself to that list."""

    def __init__(
        self, game: Race, player: int, level: int, seed: int, delay: int, racers: "list[Racer]"
    ) -> None:
        self._game = game
        self._player = player
        self._hand = game.hands[player]
        self._level = level
        self._racers = racers
        racers.append(self)
        self._look, self._pace, self._blur = _LEVELS[level]
        self._cost = self._spot_cost  # bound once, since binding allocates
        self._lead = 0
        self._search = Search(open_columns, seed ^ (player + 1) * 7919)
        self._wait = delay + REACH + self._search.chance.below(self._look)
        self.thinking = self._has_begun = self.rushing = self._expects_win = False
        if self._hand.hovering != NOTHING:
            self._start_thinking()

    def action(self) -> int:
        if self._wait:
            self._wait -= 1
        elif self.thinking or self._game.over:
            pass
        elif self._hand.hovering != NOTHING:
            return self._carry(self._search.best[0] & MOVE_MASK)
        elif self._game.can_grab(self._player):
            self._start_thinking()
            return GRAB
        return 0

    def think(self) -> None:
        if self is self._racers[0]:
            for racer in self._racers:
                if racer.thinking:
                    racer.look_for_spot()
                    return

    def look_for_spot(self) -> None:
        """One slice."""
        search = self._search
        if not self._has_begun:
            self._has_begun = True
            search.start(self._hand.piece, self._blur)
        self._lead = self._game.lead(self._player)
        if search.advance(self._game.boards[self._player], self._cost):
            self.thinking = False
            self._expects_win = self._wins(search.best[0] & MOVE_MASK)

    def _start_thinking(self) -> None:
        self.thinking = True
        self._has_begun = False
        game = self._game
        self.rushing = self._level == HARD and not game.by_rows and game.lead(self._player) > 0
        self._wait = self._look + self._search.chance.below(self._look)

    def _spot_cost(self, board: Board, form: Form, x: int, y: int) -> int:
        game = self._game
        if covers_top_row(y):
            gain = game.gain(board, form, x, y)
            # Under the house rule it fills what rows it can before it stops.
            ends = self._lead + gain > 0 and not game.by_rows
            return (_WINNING if ends else _LOSING) - gain * (_POINT if game.by_rows else _RUSH_ROW)
        if self.rushing:
            return y * _RUSH_ROW
        cost = packing_cost(board, form, x, y)
        return cost - game.gain(board, form, x, y) * _POINT if game.by_rows else cost

    def _wins(self, move: int) -> bool:
        if not covers_top_row(y_of(move)):
            return False
        game = self._game
        gain = game.gain(game.boards[self._player], form_of(move), x_of(move), y_of(move))
        return game.lead(self._player) + gain > 0

    def _carry(self, target: int) -> int:
        held = self._hand.hovering
        if self._expects_win and not self._wins(target):
            self._start_thinking()  # an opponent has caught up
            return 0
        self._wait = REACH
        if self._game.can_unload(self._player) and self._is_awkward(target):
            return UNLOAD + self._victim()
        if held == target:
            return PLACE
        self._wait = self._pace
        if rotation_of(held) != rotation_of(target):
            return ROTATE + rotation_of(target)
        return CARRY + _sign(x_of(target) - x_of(held)) + 3 * _sign(y_of(target) - y_of(held))

    def _is_awkward(self, move: int) -> bool:
        """Whether the piece's best spot would lose the game, or leave a gap under it."""
        y = y_of(move)
        if covers_top_row(y):
            return not self._expects_win
        if self.rushing:
            return False
        ledges = self._game.boards[self._player].ledges
        rows = form_of(move).rows
        for index in range(len(rows)):
            underside = rows[index] & ~rows[index + 1] if index + 1 < len(rows) else rows[index]
            if underside << x_of(move) & ~ledges[y + index]:
                return True
        return False

    def _victim(self) -> int:
        """The opponent who leads."""
        game = self._game
        victim = 0 if self._player else 1
        for player in range(len(game.boards)):
            if player != self._player and game.points(player) > game.points(victim):
                victim = player
        return victim


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
