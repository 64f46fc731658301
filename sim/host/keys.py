"""What the keyboard does, in the window and in the terminal alike."""

from enum import Enum, auto

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B


class Action(Enum):
    """Something asked of the simulator itself, not of the game."""

    QUIT = auto()
    PAUSE = auto()
    SCREENSHOT = auto()
    MUTE = auto()
    TURN = auto()


BUTTONS = {
    "up": UP,
    "space": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT,
    "x": A,
    "a": A,
    "z": B,
    "b": B,
    "enter": START,
    "return": START,
    "c": SELECT,
    "left shift": SELECT,
    "right shift": SELECT,
}

ACTIONS = {
    "escape": Action.QUIT,
    "q": Action.QUIT,
    "p": Action.PAUSE,
    "s": Action.SCREENSHOT,
    "f12": Action.SCREENSHOT,
    "m": Action.MUTE,
    "t": Action.TURN,
}

# The key that is shown for each button.
CAPTIONS = {A: "X", B: "Z", START: "Enter", SELECT: "C"}
