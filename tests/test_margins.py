"""A walk through every mode on each runtime, with heap taken away and the stack measured."""

from functools import partial

import pytest

from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from core.games.catalog import GAMES
from core.storage.profile import MOST_COUNT
from core.storage.save import Save
from core.storage.scores import add_best, add_duel
from core.storage.store import Store
from firmware.build.bytecode import compiled, for_circuitpython
from firmware.build.files import board_files
from firmware.install import boards
from firmware.runtimes import RUNTIMES
from tests.emulated import both_runtimes, handheld

saves = pytest.importorskip("sim.tools.soak.saves", reason="the emulator extra is not installed")

ROUNDS = {"sackson": (A,), "race": (A,)}  # buttons that, over and over, bring a game to an end
HEAP_TAKEN = {"micropython": 60 * 1024, "circuitpython": 12 * 1024}
SPARE_STACK = 1536
HARDEST = {"strength": "FIERCE", "seat2": "HARD", "seat3": "HARD", "seat4": "HARD"}
OPPONENTS = [f"versus {name}" for name in ("novice", "casual", "steady", "sharp", "fierce")] + [
    f"{game} {name}"
    for game in ("sackson", "race")
    for name in ("greedy", "easy", "medium", "hard")
]

# Goes before the entry file's last line. It prints each screen and the row that is pointed at. It
# fills each new tape with entries that change nothing, so every replay is as long as one can be.
WATCHER = """
from core.screens.shell import Shell
from core.play.recorder import Recorder
from core.sound import Sound
seen = [None, 0]
def paint_slice(shell, paint_slice=Shell.paint_slice):
    seen[:] = shell, 0
    paint_slice(shell)
def step(sound, step=Sound.step):
    step(sound)
    shell = seen[0]
    if shell and shell.painted and not shell.loading:
        screen = shell.screen
        cursor = screen.cursor + 1 if hasattr(screen, "rows") else -1
        if cursor != seen[1]:
            seen[1] = cursor
            row = screen.rows[cursor - 1] if cursor > 0 else ""
            print("<" + type(screen).__module__.split(".")[-1], getattr(row, "label", row), ">")
def begin(recorder, tape, seats, begin=Recorder.__init__):
    begin(recorder, tape, seats)
    recorder.used = len(tape) - 400
    for at in range(recorder.used):
        tape[at] = 0 if at & 1 else 216
def restore(recorder, values, restore=Recorder.restore):
    recorder.used = 0  # a new game that comes back after a restart has only a short replay
    restore(recorder, values)
Shell.paint_slice, Sound.step = paint_slice, step
Recorder.__init__, Recorder.restore = begin, restore
"""


def full_profile():
    """Every table full and every choice made, with the opponents that take the most memory."""
    store = Store()
    save = Save(store)
    for game in GAMES:
        save.settings[game.prefix + "mode"] = game.modes[-1].name
        for mode in game.modes:
            choices = mode.completed(HARDEST)
            save.settings |= {
                game.prefix + key: choices[key] for key in choices.keys() - {"revision"}
            }
            splits = [{}] + [
                {option.key: option.least + index}
                for option in mode.splits
                for index in range(option.count)
            ]
            for table in set(map(mode.table, splits)):
                for _ in range(3):
                    add_best(save, table, MOST_COUNT // 99 * mode.ranking.lower_wins, True)
    for opponent in OPPONENTS:
        add_duel(save, opponent, True)
    save.keep_settings()
    save.flush()
    return store


class Walker:
    def __init__(self, board):
        self.board = board

    @property
    def place(self):
        """The screen's module, and the row that is pointed at."""
        screen, _, row = self.board.console.rpartition("<")[2].partition(" >")[0].partition(" ")
        return screen, row

    def until(self, done, act=None, limit=20):
        board = self.board
        end = board.now + limit
        while not done():
            assert "Error" not in board.console, board.console[-1200:]
            assert board.now < end, board.console[-300:]
            act() if act else board.run(0.05)
        board.run(0.1)

    def wait_for(self, *screens, **how):
        self.until(lambda: self.place[0] in screens, **how)

    def press(self, button):
        """Waits for what it leads to."""
        printed = self.board.console.count(">")
        self.board.tap(button)
        self.until(lambda: self.board.console.count(">") > printed)

    def pick(self, row, *screens):
        self.until(lambda: self.place[1] == row, partial(self.press, DOWN))
        self.press(A)
        self.wait_for(*screens)

    def back_to(self, screen):
        self.wait_for(screen, act=partial(self.press, B))

    def play_a_little(self, mode):
        for button in ROUNDS.get(mode.name, (LEFT, A, UP)):
            if self.place[0] == "play":
                self.board.tap(button)

    def start(self, game, mode):
        self.pick(game.title, "setup")
        if len(game.modes) > 1:
            self.press(RIGHT)  # the profile begins at each game's last mode
        self.press(A)
        if self.place[0] == "offer":  # the lesson is offered
            self.press(DOWN)
            self.press(A)
        self.wait_for("play")

    def walk(self, game, mode):
        """From the main menu, with no game stored, and back."""
        self.start(game, mode)
        self.play_a_little(mode)
        self.press(START)
        self.board.run(0.6)
        for page in ("BUTTONS", "SETTINGS"):
            self.pick(page, "pages", "pause_options")
            self.back_to("pause")
        self.pick("MAIN MENU", "main_menu")
        self.pick("CONTINUE", "play")
        self.wait_for("results", act=partial(self.play_a_little, mode), limit=400)
        self.board.run(0.7)
        self.back_to("main_menu")
        self.pick("RECORDS", "records")
        for _ in range(2):
            self.pick("WATCH LAST GAME", "watch", "notice")
            self.board.run(2)
            self.back_to("records")
        self.back_to("main_menu")


@pytest.mark.slow
@pytest.mark.xfail(reason="both margins are missed: see Memory in docs/architecture.md")
@both_runtimes
def test_every_mode_is_played_through_with_heap_and_stack_to_spare(runtime):
    entry = RUNTIMES[runtime].entry
    start, _, call = board_files(runtime, boards.load("pico"), 1)[entry].partition(b"\nmain(")
    taken = f"taken = bytearray({HEAP_TAKEN[runtime]})\n".encode()
    watcher = compiled("watcher.py", WATCHER, line_numbers=False)
    files = {
        "watcher.mpy": watcher if runtime == "micropython" else for_circuitpython(watcher),
        entry: taken + start + b"\nimport watcher\nmain(" + call,
    }
    with handheld(runtime, files=files) as board:
        saves.put_saves(board, full_profile())
        walker = Walker(board)
        walker.wait_for("title")
        walker.press(A)
        for game in GAMES:
            for mode in game.modes:
                walker.walk(game, mode)
        assert "Error" not in board.console
        assert runtime != "micropython" or board.spare_stack >= SPARE_STACK
