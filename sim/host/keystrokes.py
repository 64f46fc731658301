"""The keyboard, as a terminal reports it."""

import codecs
import re
import sys

import blessed
from blessed.keyboard import Keystroke

# In the kitty protocol: a key's character, its shifted character, and that of its place.
_KITTY_KEY = re.compile(r"\x1b\[(\d{1,7})(?::\d*(?::(\d{1,7}))?)?(?:;[\d:;]*)?u")
_NAME = re.compile(r"(?:key_)?((?:(?:ctrl|alt|shift|super|hyper|meta)_)*)(.*)", re.DOTALL)
_LABELS = {
    " ": "space",
    "pgup": "page up",
    "pgdown": "page down",
    "left control": "left ctrl",
    "right control": "right ctrl",
    "kp enter": "enter",
} | {f"kp {number}": f"keypad {number}" for number in range(10)}


class LenientTerminal(blessed.Terminal):
    """A byte that is not UTF-8 arrives as U+FFFD, where blessed would raise."""

    def __init__(self) -> None:
        super().__init__()
        self._utf8 = codecs.getincrementaldecoder("utf-8")("replace")

    def getch(self, decode_latin1: bool = False) -> str:
        byte = super().getch(decode_latin1=True)
        return byte if decode_latin1 else self._utf8.decode(byte.encode("latin-1"))


def identify(key: Keystroke) -> tuple[str, str, str]:
    """Any modifiers but Shift, then the key's place and its label, as sim.host.keys names them.

    Where the terminal does not tell the place, it is the label.
    """
    modifiers, label = _NAME.findall((key.key_name or key).lower())[0]
    modifier = " ".join(modifiers.replace("shift_", "").split("_")).strip()
    label = label.replace("_", " ") if len(label) > 1 else label
    place = label = _LABELS.get(label, label)
    if kitty := _KITTY_KEY.fullmatch(key):
        label = _character(kitty[1]) or label
        place = _character(kitty[2]) or label
    return modifier, place, label


def _character(code: str | None) -> str:
    character = chr(int(code)) if code and int(code) <= sys.maxunicode else ""
    return character.strip().lower() if character.isprintable() else ""
