"""Milton Bradley's game: everyone at once, grabbing blind, until row 11 is covered."""

from core.games.table.board import (
    BITS,
    COLUMNS,
    DETACHED,
    FLOOR,
    FULL,
    LEGAL,
    SKY,
    SPACES,
    Board,
    inside,
    lies_on,
    meeting,
)
from core.games.table.box import PIECES, shuffled_box
from core.games.table.fixed_list import FixedList
from core.games.table.moves import (
    NOTHING,
    form_of,
    is_move,
    is_piece,
    make_move,
    piece_of,
    rotation_of,
    x_of,
    y_of,
)
from core.games.table.table import Table
from core.pieces import Form
from core.state import Stateful, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

REACH = 42  # frames to get a piece, for bots and people alike
LAST_CALL = 1200  # under the house rule, frames from when row 11 is first covered to the end
_ROW_WORTH = SPACES + 1
_CENTRE = 3

# What a hand can do in one step, for Race.act().
GRAB = 1
PLACE = 2
UNLOAD = 4  # + the opponent
ROTATE = 8  # + the rotation
CARRY = 16  # + right + 3 * down, each from -1 to 1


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


def arrival(board: Board, piece: int) -> int:
    """Where a piece that has just been grabbed hovers: top centre, clear of the pile."""
    y = min(SKY, board.landing(form_of(piece), _CENTRE, 0))
    return make_move(piece, 0, _CENTRE, y)


def is_in_view(move: int) -> bool:
    """A piece may overhang the side or the floor while it is rotated, but not its corner."""
    return is_move(move) and y_of(move) < FLOOR


def _stepped(move: int, action: int) -> int:
    rotation = rotation_of(move)
    x = x_of(move)
    y = y_of(move)
    if ROTATE <= action < ROTATE + 4:
        rotation = action - ROTATE
    else:
        require(abs(action - CARRY) <= 4)
        x += (action - CARRY + 1) % 3 - 1
        y += (action - CARRY + 1) // 3
    require(move != NOTHING and 0 <= x < COLUMNS)
    move = make_move(move, rotation, x, y)
    require(is_in_view(move))
    return move


class Hand(Stateful):
    """The piece that a player holds, and those unloaded on them."""

    FIELDS = ("piece", "hovering", "from_queue", "queue")
    SIGNED = ("piece", "hovering")

    def __init__(self) -> None:
        self.piece = NOTHING
        self.hovering = NOTHING  # where act() has the piece, as a move
        self.from_queue = False
        self.queue = FixedList(bytearray(PIECES))

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        for piece in self.queue.snapshot() + [self.piece] * (self.piece != NOTHING):
            require(is_piece(piece))
        move = self.hovering
        require(move == NOTHING or is_in_view(move) and piece_of(move) == self.piece)


class Race(Table):
    """Under the house rule, `by_rows`, the most full rows wins.

    Covering row 11 then stops only that player, and the others have LAST_CALL frames more.
    Otherwise a quick tower would end the game before any row was full.
    """

    FIELDS = ("boards", "hands", "grabbed", "over", "ends_in")

    def __init__(self, seed: int, players: int, by_rows: bool = False) -> None:
        super().__init__(players)
        self.by_rows = by_rows
        self.ends_in = 0  # frames, once the last call has begun
        self.hands = [Hand() for _ in range(players)]
        self.grabbed = 0
        self._box = shuffled_box(seed)

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        held = sum([hand.queue.count + (hand.piece != NOTHING) for hand in self.hands])
        require(held <= self.grabbed <= PIECES)
        stopped = [self.hands[n].piece for n in range(len(self.hands)) if self.has_stopped(n)]
        require(self.ends_in <= LAST_CALL * self.by_rows)
        require(self.over or bool(self.ends_in) == bool(stopped) and max(stopped + [NOTHING]) < 0)

    def tick(self) -> None:
        """Once a frame."""
        if self.ends_in and not self.over:
            self.ends_in -= 1
            self.over = not self.ends_in

    def has_stopped(self, player: int) -> bool:
        return covers_top_row(self.boards[player].top)

    def act(self, player: int, action: int) -> None:
        """One step of a hand. Raises ValueError for one that it cannot make."""
        hand = self.hands[player]
        move = hand.hovering
        if action == GRAB:
            self.grab(player)
            move = arrival(self.boards[player], hand.piece)
        elif action == PLACE:
            self.place(player, move)
            move = NOTHING
        elif UNLOAD <= action < UNLOAD + len(self.hands):
            self.unload(player, action - UNLOAD)
            move = NOTHING
        else:
            move = _stepped(move, action)
        hand.hovering = move

    def can_grab(self, player: int) -> bool:
        hand = self.hands[player]
        available = hand.queue.count > 0 or self.grabbed < PIECES
        return available and hand.piece == NOTHING and not (self.over or self.has_stopped(player))

    def grab(self, player: int) -> None:
        """Takes the oldest piece unloaded on this player, or failing that one from the box."""
        if not self.can_grab(player):
            raise ValueError("nothing can be grabbed")
        hand = self.hands[player]
        queue = hand.queue
        hand.from_queue = queue.count > 0
        if hand.from_queue:
            hand.piece = queue.items[0]
            queue.count -= 1
            for place in range(queue.count):
                queue.items[place] = queue.items[place + 1]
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
        self.over = not self._pieces_left()
        if self.has_stopped(player):
            if not self.by_rows:
                self.over = True
            elif not self.ends_in:
                self.ends_in = LAST_CALL

    def can_unload(self, player: int) -> bool:
        hand = self.hands[player]
        return hand.piece != NOTHING and not hand.from_queue and not self.over

    def unload(self, player: int, opponent: int) -> None:
        if not self.can_unload(player) or opponent == player:
            raise ValueError("that piece may not be unloaded there")
        self.hands[opponent].queue.append(self.hands[player].piece)
        self.hands[player].piece = NOTHING

    def standing(self, player: int) -> tuple[int, ...]:
        board = self.boards[player]
        return (-board.full_rows(), board.uncovered) if self.by_rows else (board.uncovered,)

    def lead(self, player: int) -> int:
        """How far the player is ahead of the best opponent, in spaces. A full row outweighs all."""
        best = 0
        for other in range(len(self.boards)):
            if other != player:
                best = max(best, self.points(other))
        return self.points(player) - best

    def points(self, player: int) -> int:
        board = self.boards[player]
        return SPACES - board.uncovered + (board.full_rows() * _ROW_WORTH if self.by_rows else 0)

    def gain(self, board: Board, form: Form, x: int, y: int) -> int:
        """The points that a piece would add."""
        points = 0
        for mask in form.rows:
            if y >= SKY:
                points += BITS[mask]
                if self.by_rows and board.rows[y] | mask << x == FULL:
                    points += _ROW_WORTH
            y += 1
        return points

    def _pieces_left(self) -> bool:
        """Whether anyone who has not stopped has a piece to place, or can get one."""
        for player in range(len(self.hands)):
            hand = self.hands[player]
            has_piece = hand.queue.count or hand.piece != NOTHING or self.grabbed < PIECES
            if has_piece and not self.has_stopped(player):
                return True
        return False
