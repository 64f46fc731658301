"""Chooses the window or the terminal, and sees that play ends in good order."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple

from firmware.errors import UserError
from sim.host import key_file
from sim.host.front import Front
from sim.host.keys import Action
from sim.host.loop import Loop
from sim.host.machine import Machine

_ENDING_SIGNALS = [
    number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
]

# pygame and blessed read these as they are imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.5")


class Preferences(NamedTuple):
    keys: str | None = None  # a set's name or a file; None for the player's usual keys
    full_screen: bool = False
    panel_only: bool = False


_USUAL = Preferences()


def launch(
    machine: Machine,
    terminal: bool,
    afterwards: Callable[[], None] = lambda: None,
    preferences: Preferences = _USUAL,
    notice: str = "",
) -> None:
    """Plays until the person quits, a signal comes or something fails; then calls `afterwards`."""
    caught: list[int] = []
    front = _open_front(terminal, preferences)
    front.say(notice)

    def quit_between_frames(number: int, _: object) -> None:
        caught.append(number)
        front.actions.append(Action.QUIT)

    with _handling(quit_between_frames):
        try:
            with closing(front):
                Loop(machine, front).run()
        except BaseException:
            with suppress(UserError):  # it would hide the real cause
                afterwards()
            raise
        afterwards()
    if caught:
        raise SystemExit(128 + caught[0])


def _open_front(terminal: bool, preferences: Preferences) -> Front:
    keymap = key_file.load(preferences.keys)
    if not terminal:
        from sim.host import window

        if window.has_display():
            return window.Window(keymap, preferences.full_screen, preferences.panel_only)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        missing = "no terminal" if terminal else "neither a display nor a terminal"
        raise UserError(f"there is {missing} to show the game on")
    from sim.host.terminal import Terminal

    return Terminal(keymap)


@contextmanager
def _handling(handler: Callable[[int, object], None]) -> Iterator[None]:
    before = {number: signal.signal(number, handler) for number in _ENDING_SIGNALS}
    try:
        yield
    finally:
        for number, old_handler in before.items():
            signal.signal(number, old_handler or signal.SIG_DFL)
