"""Bombs, as the menus know it."""

from core.games.game import Game, Mode, Ranking
from core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.controls import Controls
    from core.draw.canvas import Canvas
    from core.draw.view import View
    from core.games.game import Lesson
    from core.options import Choices
    from core.play.rules import Rules
    from core.play.seats import Seat
    from core.sound import Sound

_STAGE = Option("stage", "STAGE", 32, 1, 1, help="CLEAR ONE TO OPEN THE NEXT", limit="stages")
_PUZZLE = Option("puzzle", "PUZZLE", 24, 1, 1, help="SOLVE ONE TO OPEN THE NEXT", limit="puzzles")


class _BombsMode(Mode):
    def rules(self, seed: int, options: dict[str, int]) -> "Rules":
        if _PUZZLE in self.options:
            from core.games.falling.bombs.puzzle import Puzzle

            return Puzzle(seed, options)
        from core.games.falling.bombs.contest import Contest

        return Contest(seed, options)

    def view(self, rules: "Rules", canvas: "Canvas", sound: "Sound", settings: "Choices") -> "View":
        from core.games.falling.bombs.rules import Bombs

        assert isinstance(rules, Bombs)
        if _PUZZLE in self.options:
            from core.games.falling.bombs.view.puzzle import PuzzleView

            return PuzzleView(rules, canvas, sound, settings)
        from core.games.falling.bombs.view.contest import ContestView

        return ContestView(rules, canvas, sound, settings)

    def person(self, rules: "Rules", controls: "Controls", settings: "Choices") -> "Seat":
        from core.games.falling.player import Player

        return Player(controls, settings)

    def bot(self, rules: "Rules") -> "Seat":
        from core.games.falling.bombs.rules import Bombs

        assert isinstance(rules, Bombs)
        if _PUZZLE in self.options:
            from core.games.falling.bombs.puzzle_bot import Solver

            return Solver(rules)
        from core.games.falling.bombs.bot import Sapper

        return Sapper(rules)


def _lesson() -> "Lesson":
    from core.games.falling.bombs.view.lesson import PAGES

    return PAGES


BOMBS = Game(
    "bombs",
    "BOMBS",
    "BLAST IT EMPTY",
    (
        _BombsMode("bombs", "CONTEST", (_STAGE,), aim="CLEAR STAGE AFTER STAGE"),
        _BombsMode(
            "bombs-puzzle",
            "PUZZLE",
            (_PUZZLE,),
            ranking=Ranking("SOLVED", False),
            aim="CLEAR WITH THE PIECES GIVEN",
        ),
    ),
    place=50,
    lesson=_lesson,
)
