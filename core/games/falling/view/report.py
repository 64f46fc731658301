"""The results of a falling game."""

from core.draw.numbers import clock_text
from core.games.falling.engine import Engine

_CLEARS = ("SINGLES", "DOUBLES", "TRIPLES", "FOURS")


def ratio_text(count: int, per: int) -> str:
    hundredths = count * 100 // max(per, 1)
    return f"{hundredths // 100}.{hundredths % 100:02d}"


def report(game: Engine) -> tuple[str, list[tuple[str, str]]]:
    rows = [("SCORE", str(game.score)), ("TIME", clock_text(game.frames))]
    if game.timed:
        rows.reverse()
    rows += [
        ("LINES", str(game.lines)),
        ("LEVEL", str(game.level)),
        ("PIECES", str(game.pieces)),
        ("PIECES/SEC", ratio_text(60 * game.pieces, game.frames)),
    ]
    rows += [(label, str(count)) for label, count in zip(_CLEARS, game.clears)]
    return "GAME OVER" if not game.won else "TIME UP" if game.goal_frames else "CLEARED!", rows
