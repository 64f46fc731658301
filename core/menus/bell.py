"""Listens to the cable in the menus, and loads the link's code once another handheld speaks."""

from core.screens.shell import Shell

_WAKE = b"QDM\xa5"  # as in core.link.packets


class Bell:
    is_busy = False

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._bytes = bytearray(96)

    def poll(self) -> None:
        """A full buffer is ignored: those bytes piled up while nobody was listening."""
        shell = self._shell
        if shell.cable and 0 < shell.cable.read(self._bytes) < 96 and _WAKE in self._bytes:
            if shell.screen.rules:  # a demo
                shell.load_silently(shell.routes.show_title)
            else:
                from core.menus.invitation import Reception

                shell.line = Reception(shell)
