"""Another game like the last, for Again and Restart."""

from core.games.game import REVISION, Mode
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices


def start_again(shell: Shell, mode: Mode, options: "Choices") -> None:
    """It has today's rules, and the handling as it is set now."""
    renewed = [REVISION] + [option.key for option in mode.handling]
    choices = {key: name for key, name in options.items() if key not in renewed}
    routes = shell.routes
    shell.load_then(lambda: routes.start_game(mode, choices))
