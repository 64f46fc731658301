"""The rows of the Buttons page. They are apart from the view, so that only Pause loads them."""

from core.buttons import SELECT, UP, A
from core.games.falling.actions import HALF_TURN
from core.games.falling.player import ACTION_NAMES, ACTIONS
from core.games.falling.view.legend import button_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices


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
