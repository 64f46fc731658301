"""The game in a terminal."""

import os
import signal
import sys
import time
from contextlib import ExitStack, suppress
from itertools import zip_longest

import blessed
from blessed.keyboard import Keystroke

from core.buttons import NAMES
from firmware.errors import UserError
from sim.host import keys
from sim.host.front import Front
from sim.host.keys import Action
from sim.host.machine import Machine
from sim.host.text_picture import BRAILLE, largest_scale, text_size, to_lines
from sim.host.typist import Typist

_BUTTON_LEGEND = "Arrows  " + "  ".join(
    f"{key}={NAMES[button.bit_length() - 1].title()}" for button, key in keys.CAPTIONS.items()
)
_PAUSING = ("focus out", "ctrl z")


class Terminal(Front):
    def __init__(self) -> None:
        super().__init__()
        self._terminal = terminal = _open_terminal()
        self._typist = Typist(self.latch)
        self._under_control = False
        self._shown: object = None
        self._size = (0, 0)
        self._lines: list[str] = []
        with ExitStack() as modes:
            modes.enter_context(terminal.raw())
            modes.enter_context(terminal.fullscreen())
            modes.enter_context(terminal.hidden_cursor())
            modes.enter_context(terminal.no_line_wrap())
            modes.enter_context(terminal.focus_events())
            self._reports_releases = terminal.get_kitty_keyboard_state() is not None
            modes.callback(terminal.flushinp)  # or the shell would get the keys not yet read
            modes.enter_context(
                terminal.enable_kitty_keyboard(report_events=True, report_all_keys=True)
            )
            self._modes = modes.pop_all()

    @property
    def can_turn(self) -> bool:
        return largest_scale(self._terminal.width, self._terminal.height - 1, 1) is not None

    def listen(self, seconds: float) -> None:
        try:
            key = self._terminal.inkey(seconds)
            while key:
                self._handle(key)
                key = self._terminal.inkey(0)
        except (EOFError, OSError):  # hung up
            self.actions.append(Action.QUIT)
        self._typist.tick(time.monotonic())

    def show(self, machine: Machine) -> None:
        self._under_control = machine.under_control
        size = self._terminal.width, self._terminal.height
        pixels = bytes(machine.pixels) if machine.light else bytes(len(machine.pixels))
        picture = pixels, machine.turn, size, self.notice or _legend(machine)
        if picture != self._shown:
            self._shown = picture
            self._write(self._compose(*picture), size)

    def close(self) -> None:
        # A terminal that has hung up refuses each step, some with termios's own kind of error.
        with suppress(Exception):
            self._modes.close()

    def _handle(self, key: Keystroke) -> None:
        name = key_name(key)
        if key.repeated:
            return
        if key.released:
            # Ctrl or Alt may have gone down since the press, and changed the name.
            self.latch.hold(name.removeprefix("ctrl ").removeprefix("alt "), 0)
        elif name == "ctrl c":
            signal.raise_signal(signal.SIGINT)
        elif name in _PAUSING:
            self.latch.release_all()
            self.actions.append(Action.PAUSE)
        elif name == "ctrl l":
            self._shown, self._size = None, (0, 0)
        elif name in keys.ACTIONS:
            self.actions.append(keys.ACTIONS[name])
        elif name in keys.BUTTONS and self._reports_releases:
            self.latch.hold(name, keys.BUTTONS[name])
        elif name in keys.BUTTONS:
            self._typist.strike(keys.BUTTONS[name], time.monotonic(), self._under_control)

    def _compose(self, pixels: bytes, turn: int, size: tuple[int, int], footer: str) -> list[str]:
        """Every line of the terminal, without the spaces at its end."""
        columns, room = size[0], size[1] - 1
        if turn and not self.can_turn:
            footer = f"Upright needs {text_size(BRAILLE, turn)[1] + 1} lines: enlarge the terminal"
            turn = 0
        self.turn = turn
        scale = largest_scale(columns, room, turn)
        if scale is None:
            self.actions.append(Action.PAUSE)
            width, height = text_size(BRAILLE, turn)
            return [f"Enlarge to {width}x{height + 1}", "or quit with Q"]
        lines = to_lines(pixels, scale, turn)
        if len(lines[0]) + 2 <= columns and len(lines) + 2 <= room:
            lines = _framed(lines)
        lines.append(footer[:columns])
        above = [""] * ((size[1] - len(lines)) // 2)
        return above + [line.center(columns).rstrip() for line in lines]

    def _write(self, lines: list[str], size: tuple[int, int]) -> None:
        """Sends the lines that have changed."""
        terminal = self._terminal
        text = ""
        if size != self._size:
            self._size, self._lines, text = size, [], terminal.clear
        for y, (line, old) in enumerate(zip_longest(lines, self._lines, fillvalue="")):
            if line != old:
                text += terminal.move_xy(0, y) + line.ljust(len(old))
        self._lines = lines
        try:
            print(text, end="", flush=True)
        except OSError:  # hung up
            self.actions.append(Action.QUIT)


def key_name(key: Keystroke) -> str:
    """A keystroke's name in the words of sim.host.keys, whatever Shift and Caps Lock are doing."""
    name = (key.key_name or key).lower().removeprefix("key_").replace("shift_", "")
    return "space" if name == " " else name.replace("_", " ")


def _open_terminal() -> blessed.Terminal:
    os.environ.pop("NO_COLOR", None)  # we use none, and blessed would not move the cursor either
    terminal = blessed.Terminal()
    if os.environ.get("TERM") == "dumb" or not terminal.move_xy(0, 0):
        raise UserError("this terminal cannot move its cursor, so it cannot show the game")
    if not sys.stdout.encoding.lower().startswith("utf"):
        raise UserError(f"the game needs a UTF-8 terminal, and this one is {sys.stdout.encoding}")
    return terminal


def _legend(machine: Machine) -> str:
    return "  ".join(filter(None, (_BUTTON_LEGEND, machine.hint, "S screenshot", "Q quit")))


def _framed(lines: list[str]) -> list[str]:
    edge = "─" * len(lines[0])
    return [f"╭{edge}╮", *(f"│{line}│" for line in lines), f"╰{edge}╯"]
