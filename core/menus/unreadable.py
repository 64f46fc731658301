"""A stored game that cannot be continued."""

from core.screens.shell import Shell
from core.storage.record import NewerRecordError

UNREADABLE = "THE STORED GAME COULD NOT BE LOADED."
NEWER_GAME = "THE STORED GAME COMES FROM A NEWER VERSION."


def drop_unless_newer(shell: Shell, error: ValueError) -> bool:
    """Tells the player. True if the game is damaged, and so has been dropped."""
    if isinstance(error, NewerRecordError):
        shell.save.tell(NEWER_GAME)
        shell.repaint()
        return False
    shell.save.keep_game([])
    shell.save.tell(UNREADABLE)
    shell.recording = None
    return True
