"""Another game like the last, for Again and Restart."""

from core.games.game import REVISION, Mode
from core.screens.play import Play
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.options import Choices


def with_handling(shell: Shell, mode: Mode, choices: "Choices") -> "Choices":
    """Any handling that the choices leave out is taken from the settings."""
    whole = {
        option.key: option.name(option.read(shell.settings, mode.prefix))
        for option in mode.handling
    }
    whole.update(choices)
    return whole


def restart(play: Play) -> None:
    """The game that is given up keeps any best result that it has earned."""
    play.end()
    start_again(play.shell, play.mode, play.recording.options)


def start_again(shell: Shell, mode: Mode, options: "Choices") -> None:
    """The game has the latest rules, the handling as it is set now, and the stage reached.

    Nothing here may keep the old game alive while the new one is made.
    """
    renewed = [REVISION] + [option.key for option in mode.handling]
    kept = {key: name for key, name in options.items() if key not in renewed}
    for option in mode.options:
        if option.limit:
            kept[option.key] = option.name(option.read(shell.settings, mode.prefix))
    choices = with_handling(shell, mode, kept)
    shell.load(shell.routes.start_game, mode, choices)
