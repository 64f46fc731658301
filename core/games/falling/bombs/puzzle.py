"""Puzzle: empty each well with a fixed list of pieces, which wait to be pushed down."""

from core.buttons import LEFT, UP, A, B
from core.games.falling.bombs.pieces import ALL_BOMBS, LETTERS, NO_BOMBS, one_bomb
from core.games.falling.bombs.puzzles import PUZZLES
from core.games.falling.bombs.rules import CLEARED, CLEARED_FRAMES, RETRYING, STUCK, Bombs
from core.games.falling.bombs.sheets import heading_at, lay, sheet_of
from core.state import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_PIECES = 4
_SPACE = 32
_ALL = 42  # *
_FIRST = 49  # 1


class Puzzle(Bombs):
    """Options: the "puzzle" to start at. There are no points: `score` counts the puzzles solved.

    Up starts the puzzle again at any time. With no pieces left so does a turn, and Left stops.
    """

    FIELDS = Bombs.FIELDS + ("previews", "retries")

    PREVIEWS = MOST_PIECES
    LAST_STAGE = 24
    SPAWN_ROW = 1  # a piece waits here, so even when turned it keeps out of the thin top row

    def __init__(self, seed: int, options: dict[str, int]) -> None:
        self.retries = 0
        super().__init__(seed, options, options.get("puzzle", 1))
        self.real_time = False

    def begin_stage(self) -> None:
        super().begin_stage()
        lay(self.grid, PUZZLES, self.level)
        sheet = sheet_of(PUZZLES, self.level)
        at = heading_at(self.level)
        index = 0
        while at < sheet.find(b"\n", 1) and sheet[at] != _SPACE:
            shape = 0
            while LETTERS[shape] != sheet[at]:
                shape += 1
            mark = sheet[at + 1]
            self.queue[index] = shape
            if mark >= _FIRST:
                self.loads[index] = one_bomb(shape, mark - _FIRST)
            else:
                self.loads[index] = ALL_BOMBS if mark == _ALL else NO_BOMBS
            index += 1
            at += 3
        self.previews = index

    def deal(self) -> int:
        current = self.queue[0]
        for index in range(MOST_PIECES - 1):
            self.queue[index] = self.queue[index + 1]
            self.loads[index] = self.loads[index + 1]
        self.previews = max(self.previews - 1, 0)
        return current

    def frames_a_row(self) -> int:
        return 0

    def is_spent(self) -> bool:
        return not self.previews

    def fail(self) -> None:
        self.under_control = False
        self.go_on(STUCK, CLEARED_FRAMES)

    def clear_stage(self) -> None:
        super().clear_stage()
        self.add_score(1)

    def steer(self, buttons: int, pressed: int) -> None:
        if pressed & UP and self.dealt > 1:
            self._retry()
        else:
            super().steer(buttons, pressed)

    def wait(self, buttons: int, pressed: int) -> None:
        super().wait(buttons, pressed)
        if self.phase != STUCK:
            if pressed & UP and self.dealt and self.phase != CLEARED:
                self._retry()
        elif pressed & (UP | A | B):
            self._retry()
        elif pressed & LEFT:
            self.end(False)

    def _retry(self) -> None:
        self.retries += 1
        self.under_control = False
        self.go_on(RETRYING, 1)

    def progress(self) -> "dict[str, int | str]":
        return {"puzzle": self.reached(), "puzzles": self.reached()}

    def restore(self, values: "list[Any]") -> None:
        super().restore(values)
        require(self.previews <= MOST_PIECES)
