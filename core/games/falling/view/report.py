"""The falling game in words: its buttons, and its results."""

from core.buttons import B
from core.draw.numbers import clock_text
from core.games.falling.engine import Engine

_CLEARS = ("SINGLES", "DOUBLES", "TRIPLES", "FOURS")
_CHAINS = (
    ("T-SPINS", "t_spins"),
    ("BACK TO BACK", "back_to_backs"),
    ("BEST COMBO", "longest_combo"),
    ("PERFECT", "perfect_clears"),
)


def controls(game: Engine, fitted: int, swapped: int) -> list[tuple[str, str]]:
    turns = ("TURN RIGHT", "TURN LEFT")
    rows = [("< >  _", "MOVE, FALL"), ("A", turns[swapped])]
    if fitted & B:
        rows.append(("B", turns[1 - swapped]))
    if not game.strict:
        rows.append(("^", "DROP"))
    if game.HOLDS:
        rows.append(("LONG B, SELECT" if fitted & B else "LONG A", "HOLD"))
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
    result = game.result()
    rows += [(label, str(result[key])) for label, key in _CHAINS if key in result]
    return "GAME OVER" if not game.won else "TIME UP" if game.goal_frames else "CLEARED!", rows
