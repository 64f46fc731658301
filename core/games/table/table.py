"""What the two table games have in common: a board each, and a ranking."""

from core.games.table.board import Board
from core.state import Stateful

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4


class Table(Stateful):
    """Players are numbered from 0. A move that breaks a rule raises ValueError."""

    def __init__(self, players: int) -> None:
        if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
            raise ValueError("a table has 2 to 4 players")
        self.boards = [Board() for _ in range(players)]
        self.over = False

    def standing(self, player: int) -> tuple[int, ...]:
        """What the player is ranked by, most important first. Lower is better."""
        return (self.boards[player].uncovered,)

    def ranks(self) -> list[int]:
        """Each player's place, from 1. Equals share one."""
        standings = [self.standing(player) for player in range(len(self.boards))]
        return [1 + sum([other < own for other in standings]) for own in standings]

    def winners(self) -> list[int]:
        return [player for player, rank in enumerate(self.ranks()) if rank == 1 and self.over]

    def result(self) -> "dict[str, Any]":
        return {
            "uncovered": [board.uncovered for board in self.boards],
            "full_rows": [board.full_rows() for board in self.boards],
            "winners": self.winners(),
        }
