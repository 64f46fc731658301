"""Pit in words: its buttons, and its results."""

from core.buttons import SELECT, B
from core.draw.numbers import clock_text
from core.games.pit.rules import Pit


def controls(fitted: int) -> list[tuple[str, str]]:
    if not fitted & B:
        return [
            ("<> ^_", "MOVE"),
            ("TAP A", "TURN, OR MOVE AGAIN"),
            ("THEN <> ^_", "SPIN, TIP"),
            ("LONG A", "DROP"),
        ]
    rows = [("<> ^_", "MOVE"), ("B + <>", "SPIN"), ("B + ^_", "TIP")]
    if fitted & SELECT:
        rows.append(("SELECT + <>", "TIP SIDEWAYS"))
    return rows + [("A", "DROP")]


def report(game: Pit) -> tuple[str, list[tuple[str, str]]]:
    return "BURIED", [
        ("SCORE", str(game.score)),
        ("CUBES", str(game.cubes)),
        ("LAYERS", str(game.cleared)),
        ("PIT EMPTIED", str(game.emptied)),
        ("LEVEL", str(game.level)),
        ("TIME", clock_text(game.frames)),
    ]
