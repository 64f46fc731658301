"""Milton Bradley's game: everyone at once, grabbing blind, until row 11 is covered."""

from core.games.table.board import (
    DETACHED,
    LEGAL,
    SKY,
    SPACES,
    Board,
    inside,
    lies_on,
    meeting,
)
from core.games.table.box import shuffled_box
from core.games.table.moves import NOTHING, piece_of, y_of
from core.games.table.table import Game
from core.pieces import Form
from core.state import Stateful


def open_columns(board: Board, colour: int, form: Form, y: int) -> int:
    """A bit for each x where the form may be placed in row y. Colour means nothing."""
    columns = meeting(board.borders, form, y) & inside(form, y)
    return columns and columns & ~meeting(board.rows, form, y)


def judge(board: Board, move: int) -> int:
    """LEGAL, or the first rule that the move breaks."""
    verdict = board.judge_room(move)
    if verdict != LEGAL:
        return verdict
    if not lies_on(board.borders, move):
        return DETACHED
    return LEGAL


def covers_top_row(y: int) -> bool:
    return y <= SKY


class Hand(Stateful):
    """The piece that a player holds, and those unloaded on them."""

    FIELDS = ("piece", "from_queue", "queue")

    def __init__(self) -> None:
        self.piece = NOTHING
        self.from_queue = False
        self.queue: list[int] = []


class Race(Game):
    FIELDS = ("boards", "hands", "grabbed", "over")

    def __init__(self, seed: int, players: int) -> None:
        super().__init__(players)
        self.hands = [Hand() for _ in range(players)]
        self.grabbed = 0
        self._box = shuffled_box(seed)

    def can_grab(self, player: int) -> bool:
        hand = self.hands[player]
        available = len(hand.queue) > 0 or self.grabbed < len(self._box)
        return available and hand.piece == NOTHING and not self.over

    def grab(self, player: int) -> None:
        """Takes the oldest piece unloaded on this player, or failing that one from the box."""
        if not self.can_grab(player):
            raise ValueError("nothing can be grabbed")
        hand = self.hands[player]
        hand.from_queue = len(hand.queue) > 0
        if hand.from_queue:
            hand.piece = hand.queue.pop(0)
        else:
            hand.piece = self._box[self.grabbed]
            self.grabbed += 1

    def place(self, player: int, move: int) -> None:
        hand = self.hands[player]
        if self.over or move < 0 or piece_of(move) != hand.piece:
            raise ValueError("that piece is not in hand")
        if judge(self.boards[player], move) != LEGAL:
            raise ValueError("that piece may not go there")
        self.boards[player].lay(move)
        hand.piece = NOTHING
        self.over = covers_top_row(y_of(move)) or not self._pieces_left()

    def can_unload(self, player: int) -> bool:
        hand = self.hands[player]
        return hand.piece != NOTHING and not hand.from_queue and not self.over

    def unload(self, player: int, opponent: int) -> None:
        if not self.can_unload(player) or opponent == player:
            raise ValueError("that piece may not be unloaded there")
        self.hands[opponent].queue.append(self.hands[player].piece)
        self.hands[player].piece = NOTHING

    def lead(self, player: int) -> int:
        """How many more spaces the player has covered than the best opponent."""
        own = self.boards[player]
        best = SPACES
        for board in self.boards:
            if board is not own and board.uncovered < best:
                best = board.uncovered
        return best - own.uncovered

    def _pieces_left(self) -> bool:
        for hand in self.hands:
            if hand.queue or hand.piece != NOTHING:
                return True
        return self.grabbed < len(self._box)
