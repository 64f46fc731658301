"""Sid Sackson's variation: take turns from an open offer, and mind support and colour."""

from core.fast import inner_loop
from core.games.table.board import (
    COLUMNS_OF,
    FLOOR,
    LEGAL,
    MOST_PIECES,
    SAME_COLOUR,
    SKY,
    UNSUPPORTED,
    Board,
    inside,
    lies_on,
)
from core.games.table.box import shuffled_box
from core.games.table.fixed_list import FixedList
from core.games.table.moves import NOTHING, colour_of, piece_of, shape_of, y_of
from core.games.table.table import Table
from core.pieces import FORMS, SHAPES, Form
from core.state import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SET = 7  # pieces turned up at a time

PLAYING = 0
FINISHED = 1
ELIMINATED = 2


@inner_loop
def open_columns(board: Board, colour: int, form: Form, y: int) -> int:
    """A bit for each x where the form may be placed in row y."""
    ledges = board.ledges
    rows = board.rows
    halo = board.halos[colour]
    supported = barred = 0
    row = y
    column: int
    for mask in form.rows:
        ledge: int = ledges[row]
        taken: int = rows[row]
        near: int = halo[row]
        for column in COLUMNS_OF[mask]:
            supported |= ledge >> column
            barred |= (taken | near) >> column
        row += 1
    columns = supported & (barred ^ -1)
    if columns:
        within: int = inside(form, y)
        columns &= within
    return columns


def judge(board: Board, move: int) -> int:
    """LEGAL, or the first rule that the move breaks."""
    verdict = board.judge_room(move)
    if verdict != LEGAL:
        return verdict
    if not lies_on(board.ledges, move):
        return UNSUPPORTED
    if lies_on(board.halos[colour_of(move)], move):
        return SAME_COLOUR
    return LEGAL


def sticks_out(move: int) -> bool:
    return y_of(move) < SKY


class Sackson(Table):
    """The whole game follows from its seed and its history, so that is all that it stores."""

    FIELDS = ("history",)

    def __init__(self, seed: int, players: int, first: int = 0, house_rule: bool = False) -> None:
        super().__init__(players)
        self.house_rule = house_rule  # an eliminated player's board still counts
        self.states = [PLAYING] * players
        self.player = first  # whose turn it is
        turns = players * MOST_PIECES
        self.history = FixedList([0] * turns)  # each turn's move, or NOTHING for an elimination
        self._movers = bytearray(turns)  # whose turn each was
        self.offer = [NOTHING] * SET  # the piece of each shape, until it is taken
        self._taken = 0
        self._piles = [bytearray() for _ in SHAPES]
        for piece in shuffled_box(seed):
            self._piles[shape_of(piece)].append(piece)
        self._turn_up()

    def restore(self, values: "list[Any]") -> None:
        while self.history.count:
            self.take_back()
        super().restore(values)
        moves = self.history.snapshot()
        self.history.count = 0
        for move in moves:
            require(not self.over)
            if move == NOTHING:
                self._end_turn(NOTHING, ELIMINATED)
            else:
                self.play(move)

    def can_use(self, piece: int) -> bool:
        board = self.boards[self.player]
        for form in FORMS[shape_of(piece)]:
            for y in range(max(board.top - form.height, 0), FLOOR - form.height + 1):
                if open_columns(board, colour_of(piece), form, y):
                    return True
        return False

    def play(self, move: int) -> None:
        if self.over or move < 0 or piece_of(move) not in self.offer:
            raise ValueError("that piece is not on offer")
        if judge(self.boards[self.player], move) != LEGAL:
            raise ValueError("that piece may not go there")
        self._take(move)

    def is_stuck(self) -> bool:
        """Whether the player can use none of the pieces on offer."""
        for piece in self.offer:
            if piece != NOTHING and self.can_use(piece):
                return False
        return True

    def eliminate(self) -> None:
        if self.over or not self.is_stuck():
            raise ValueError("a player who can use a piece must play")
        self._end_turn(NOTHING, ELIMINATED)

    def take_back(self) -> None:
        """Undoes the last turn."""
        move = self.history.pop()
        self.player = self._movers[self.history.count]
        self.states[self.player] = PLAYING
        self.over = False
        if move != NOTHING:
            self.boards[self.player].lift()
            if self._taken % SET == 0:
                self.offer[:] = [NOTHING] * SET
            self._taken -= 1
            self.offer[shape_of(move)] = piece_of(move)

    def offered(self) -> int:
        return SET - self._taken % SET

    def next_player(self) -> int:
        """Who plays after this turn; the same player again when nobody else is left."""
        count = len(self.boards)
        for step in range(1, count):
            if self.states[(self.player + step) % count] == PLAYING:
                return (self.player + step) % count
        return self.player

    def standing(self, player: int) -> tuple[int, ...]:
        board = self.boards[player]
        out = self.states[player] == ELIMINATED and not self.house_rule
        return out, board.uncovered, -board.full_rows()

    def _take(self, move: int) -> None:
        board = self.boards[self.player]
        board.lay(move)
        self.offer[shape_of(move)] = NOTHING
        self._taken += 1
        if self._taken % SET == 0:
            self._turn_up()
        self._end_turn(move, FINISHED if sticks_out(move) or not board.uncovered else PLAYING)

    def _turn_up(self) -> None:
        for shape in range(SET):
            self.offer[shape] = self._piles[shape][self._taken // SET]

    def _end_turn(self, move: int, state: int) -> None:
        self._movers[self.history.count] = self.player
        self.history.append(move)
        self.states[self.player] = state
        self.player = self.next_player()
        self.over = self.states[self.player] != PLAYING
