"""The falling game in words: its buttons, and its results."""

from core.buttons import B
from core.draw.numbers import clock_text
from core.games.falling.engine import Engine

_CLEARS = ("SINGLES", "DOUBLES", "TRIPLES", "FOURS")


def controls(fitted: int, swapped: int, has_hard_drop: bool) -> list[tuple[str, str]]:
    ways = ("TURN RIGHT", "TURN LEFT")
    rows = [("< >  _", "MOVE, FALL"), ("A", ways[swapped])]
    if fitted & B:
        rows.append(("B", ways[1 - swapped]))
    if has_hard_drop:
        rows.append(("^", "DROP"))
    return rows


def report(game: Engine) -> tuple[str, list[tuple[str, str]]]:
    rate = game.pieces * 6000 // max(game.frames, 1)  # in hundredths of a piece a second
    rows = [("SCORE", str(game.score)), ("TIME", clock_text(game.frames))]
    if game.timed:
        rows.reverse()
    rows += [
        ("LINES", str(game.lines)),
        ("LEVEL", str(game.level)),
        ("PIECES", str(game.pieces)),
        ("PIECES/SEC", f"{rate // 100}.{rate % 100:02d}"),
    ]
    rows += [(label, str(count)) for label, count in zip(_CLEARS, game.clears)]
    return "GAME OVER" if not game.won else "TIME UP" if game.goal_frames else "CLEARED!", rows
