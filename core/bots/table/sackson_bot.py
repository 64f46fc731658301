"""Chooses a move at Sackson, from the offer and the boards alone."""

from core.bots.table.costs import HEIGHT_UNIT, height_cost, is_last, packing_cost
from core.bots.table.search import COST_SHIFT, MOVE_MASK, NO_CHOICE, Search
from core.session import EASY, GREEDY, HARD, MEDIUM
from core.table.board import Board
from core.table.moves import NOTHING, piece_of, shape_of, y_of
from core.table.sackson import PLAYING, SET, Sackson, open_columns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# For each level: its measure of a spot, how blurred that is, and how many moves it looks past.
_LEVELS = {
    GREEDY: (height_cost, HEIGHT_UNIT, 1),
    EASY: (packing_cost, 400, 1),
    MEDIUM: (packing_cost, 260, 3),
    HARD: (packing_cost, 4, 12),
}
_PATIENCE = 48  # slices after which no further move is looked past
_ELIMINATION = 4000  # the most that one turn can add to a cost
_CRAMPED = 140  # for a piece still on offer with no spot; less the more spots it has


class Decision:
    """One player's thought about one turn. Call think() until `done`, then read `move`.

    It is NOTHING when no piece can be used. The same seed and position give the same slices.
    """

    def __init__(self, game: Sackson, level: int, seed: int, spare: Board) -> None:
        """The spare board is any that the bot may try its moves on."""
        self.move = NOTHING
        self.spots = [NOTHING] * SET  # the cheapest move for each shape that has any
        self.done = False
        self.slices = 0
        self._game = game
        self._level = level
        self._spare = spare
        self._cost, blur, self._breadth = _LEVELS[level]
        seed ^= (len(game.history) + 1) * 7919
        self._search = Search(open_columns, seed, blur, self._breadth)
        self._offer = [piece for piece in game.offer if piece != NOTHING]
        self._rivals = sum([state == PLAYING for state in game.states]) - 1
        self._steps = self._decide()

    def think(self) -> None:
        self.slices += 1
        for _ in self._steps:
            return
        self.done = True

    def _decide(self) -> "Iterator[None]":
        choices: list[int] = []
        for piece in self._offer:
            yield from self._rate(self._game.boards[self._game.player], piece)
            if self._search.count:
                self.spots[shape_of(piece)] = self._search.best[0] & MOVE_MASK
                choices += self._search.best[: self._search.count]
        if not choices:
            return
        spoils = dict.fromkeys(self._offer, 0)
        if self._level == HARD and self._rivals and len(self._offer) > 1:
            yield from self._find_spoils(spoils)
        yield
        ranked = [choice - (spoils[piece_of(choice)] << COST_SHIFT) for choice in choices]
        ranked.sort()
        self.move = ranked[0] & MOVE_MASK
        # With no more on offer than there are players, the next turn is from an unseen set.
        if self._breadth > 1 and len(self._offer) - 1 > self._rivals:
            yield from self._look_ahead(ranked[: self._breadth], spoils)

    def _rate(self, board: Board, piece: int) -> "Iterator[None]":
        self._search.start(piece)
        while not self._search.advance(board, self._cost):
            yield

    def _find_spoils(self, spoils: dict[int, int]) -> "Iterator[None]":
        """Credits the piece that the next player wants most with what its loss would cost them."""
        game = self._game
        wants = []
        for piece in self._offer:
            yield from self._rate(game.boards[game.next_player(game.player)], piece)
            wants.append((self._search.best[0] >> COST_SHIFT, piece))
        wants.sort()
        spoils[wants[0][1]] = min(wants[1][0] - wants[0][0], _ELIMINATION) * 3 // 4

    def _look_ahead(self, ranked: list[int], spoils: dict[int, int]) -> "Iterator[None]":
        """Weighs each move again, by how the pieces that it leaves on offer would then fit."""
        board = self._spare
        board.copy(self._game.boards[self._game.player])
        yield
        least = NO_CHOICE
        for choice in ranked:
            move = choice & MOVE_MASK
            value = choice >> COST_SHIFT
            if not is_last(board, y_of(move)):
                cost = value + spoils[piece_of(move)]
                rises = []
                board.lay(move)
                for piece in self._offer:
                    if piece != piece_of(move):
                        yield from self._rate(board, piece)
                        rises.append(min((self._search.best[0] >> COST_SHIFT) - cost, _ELIMINATION))
                        value += _CRAMPED // (1 + self._search.count)
                board.lift()
                rises.sort()
                # Halfway between getting the best of them, and what is left if rivals take the
                # best. A player on their own must place even the worst.
                value += (rises[0] + rises[self._rivals or -1]) * 5 // 16
                yield
            if value < least:
                least = value
                self.move = move
            if self.slices > _PATIENCE:
                return
