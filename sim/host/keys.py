"""What the keyboard does, in the window and in the terminal alike."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


class Action(Enum):
    """Something asked of the simulator itself, not of the game."""

    PAUSE_OR_QUIT = auto()
    QUIT = auto()
    PAUSE = auto()
    RESTART = auto()
    SCREENSHOT = auto()
    MUTE = auto()
    TURN = auto()
    FULL_SCREEN = auto()
    PANEL_ONLY = auto()


class Place(NamedTuple):
    """The key that is where a US keyboard has this letter, whatever is printed on it."""

    letter: str


Key = Place | str  # a string is a label: what is printed on the key, in lower case
Meaning = int | Action  # an integer is a button
Bindings = dict[Key, Meaning]

# Each of these two has all eight buttons, and they share no key.
ARROWS: Bindings = {
    "up": UP,
    "space": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    Place("x"): A,
    Place("z"): B,
    "enter": START,
    Place("c"): SELECT,
    "left shift": SELECT,
    "right shift": SELECT,
}
WASD: Bindings = {
    Place("w"): UP,
    Place("s"): DOWN,
    Place("a"): LEFT,
    Place("d"): RIGHT,
    Place("k"): A,
    Place("j"): B,
    Place("i"): START,
    Place("l"): SELECT,
}

# For two at one keyboard, so that their hands do not cross.
_LEFT_HALF: Bindings = {
    Place("w"): UP,
    Place("s"): DOWN,
    Place("a"): LEFT,
    Place("d"): RIGHT,
    Place("g"): A,
    Place("f"): B,
    "tab": START,
    Place("e"): SELECT,
}
_RIGHT_HALF: Bindings = {
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    Place("l"): A,
    Place("k"): B,
    "enter": START,
    "right shift": SELECT,
}

ACTIONS: Bindings = {
    "escape": Action.PAUSE_OR_QUIT,
    "p": Action.PAUSE,
    "backspace": Action.RESTART,
    "m": Action.MUTE,
    "t": Action.TURN,
    "f9": Action.PANEL_ONLY,
    "f11": Action.FULL_SCREEN,
    "f12": Action.SCREENSHOT,
}

# For someone who reads "A" on the panel or "Z" in the manual, and presses the key so marked.
_BY_LETTER: Bindings = {"a": A, "b": B, "x": A, "z": B, "c": SELECT, "q": Action.QUIT}

_CAPTIONS = {"escape": "Esc", "left shift": "Shift", "right shift": "Shift"}


class Keymap:
    """Where two bindings fit one key, the earlier wins."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings

    def meaning(self, place: str, label: str) -> Meaning | None:
        """What a key does. In another alphabet it also answers to the Latin letter of its place."""
        names = (Place(place), label, label if label.isascii() else place)
        return next((meaning for key, meaning in self.bindings.items() if key in names), None)

    def captions(self, label_at: Callable[[str], str] = str) -> dict[Meaning, str]:
        """The key to show for each meaning, on a keyboard that has these labels at its places."""
        captions: dict[Meaning, str] = {}
        for key, meaning in self.bindings.items():
            label = label_at(key.letter) if isinstance(key, Place) else key
            captions.setdefault(meaning, _CAPTIONS.get(label, label.title()))
        return captions


SETS = {
    "arrows": Keymap(ARROWS | {"r": Action.RESTART} | ACTIONS | _BY_LETTER),
    "wasd": Keymap(WASD | ARROWS | ACTIONS),  # Q and R would be too easy to hit
}
DEFAULT = "arrows"
_SHARED_ACTIONS = {key: action for key, action in ACTIONS.items() if action is not Action.RESTART}
SHARED = [Keymap(_LEFT_HALF | _SHARED_ACTIONS), Keymap(_RIGHT_HALF)]


def pad_caption(captions: dict[Meaning, str]) -> str:
    keys = " ".join(captions[button] for button in (UP, LEFT, DOWN, RIGHT))
    return "Arrows" if keys == "Up Left Down Right" else keys


def hints(captions: dict[Meaning, str], verbs: dict[Action, str]) -> list[str]:
    """Such as "M mute", for each of these actions that has a key."""
    return [f"{captions[action]} {verb}" for action, verb in verbs.items() if action in captions]
