"""A replay, with pause and speed."""

from core.buttons import LEFT, RIGHT, A, B
from core.draw.widgets import button_name
from core.games.catalog import find
from core.menus.pages import Sheet
from core.play.playback import Playback
from core.screens.shell import Shell
from core.screens.stage import CURTAIN_FRAMES, StageScreen
from core.storage.replay import Replay

SPEEDS = (("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32))  # in quarter frames
_NORMAL = 2
_INTRO_FRAMES = 90
_SPEED_FRAMES = 30


class Watch(StageScreen):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell, find(replay.mode), replay.seed, replay.options, shell.sound)
        self.playback = Playback(replay)
        self.speed = _NORMAL
        self.paused = False
        self._quarters = 0
        self._banner_for = _INTRO_FRAMES

    def press(self, keys: int) -> None:
        if keys & B:
            self.back_to_menus()
        elif keys & A:
            self.paused = not self.paused and not self._banner_for
            self._banner_for = 0
        elif keys & (LEFT | RIGHT):
            self.speed = min(max(self.speed + (1 if keys & RIGHT else -1), 0), len(SPEEDS) - 1)
            self._banner_for = _SPEED_FRAMES

    def interrupt(self) -> None:
        self.paused = True
        self.shell.repaint()

    def draw(self) -> None:
        self.uncover()
        speed = "SPEED " + SPEEDS[self.speed][0]
        if self._banner_for == _INTRO_FRAMES:
            self.banner(
                "REPLAY", ("A: PAUSE", "<>: SPEED", button_name(self.canvas, "B") + ": BACK")
            )
        elif self._banner_for:
            self.banner(speed)
        elif self.paused:
            self.banner("A: PLAY", corner=True)

    def finish(self) -> None:
        if self._banner_for:
            self._banner_for -= 1
            if not self._banner_for:
                self.draw()
        elif not self.paused:
            self.shell.idle = 0  # watching is not being away
            self._quarters += SPEEDS[self.speed][1]
            while self._quarters >= 4 and self.shell.screen is self:
                self._quarters -= 4
                self._play_frame()

    def _play_frame(self) -> None:
        if self.playback.done or self.session.over:
            self.ended_for += 1
        else:
            self.session.step(self.playback.buttons())
            self.view.draw()
            self.session.think()
        self.view.finish()
        if self.ended_for == CURTAIN_FRAMES:
            over = self.session.over
            report = self.view.report() if over else ("REPLAY", [("THE RECORDING", "ENDS HERE")])
            self.back_to_menus()
            self.shell.push(Sheet(self.shell, [report], self.turn))
