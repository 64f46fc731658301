"""Copies an emulated board's console to ours."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sim.emulator.handheld import Handheld

# CircuitPython sets the terminal's title, and clears lines.
_ESCAPES = re.compile(r"\x1b\].*?(\x1b\\|\Z)|\x1b\[[0-9;]*[A-Za-z]", re.DOTALL)
_TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n(?: .*\n)*(.*)")


class Console:
    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._copied = 0

    @property
    def text(self) -> str:
        return _ESCAPES.sub("", self._handheld.console)

    @property
    def exception(self) -> str:
        """The last line of the first traceback, or "" if there has been none."""
        found = _TRACEBACK.search(self.text)
        return (found[1] or "an exception") if found else ""

    def copy_lines(self) -> None:
        """Prints the whole lines that are new."""
        text = self.text
        self._copy(text[: text.rfind("\n") + 1])

    def copy_rest(self) -> None:
        text = self.text
        self._copy(text if text.endswith("\n") or not text else text + "\n")

    def _copy(self, text: str) -> None:
        if len(text) > self._copied:
            print(text[self._copied :], end="", flush=True)
            self._copied = len(text)
