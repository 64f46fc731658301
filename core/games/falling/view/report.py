"""The falling game in words: its buttons, and its results."""

from core.buttons import SELECT, UP, A
from core.draw.numbers import clock_text
from core.games.falling.actions import HALF_TURN
from core.games.falling.engine import Engine
from core.games.falling.player import ACTION_NAMES, ACTIONS
from core.games.falling.view.legend import button_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices

_CLEARS = ("SINGLES", "DOUBLES", "TRIPLES", "FOURS")


def controls(
    settings: "Choices", fitted: int, has_hard_drop: bool, has_hold: bool
) -> list[tuple[str, str]]:
    rows = [("< >", "MOVE")]
    lacking = (0 if has_hard_drop else UP) | (0 if has_hold else SELECT | HALF_TURN)
    for action, name in zip(ACTIONS, ACTION_NAMES.split(",")):
        if action & ~lacking:
            also = HALF_TURN if action == A and not has_hold else 0
            rows.append((button_for(action | also, settings, fitted), name))
    return [row for row in rows if row[0]]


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
