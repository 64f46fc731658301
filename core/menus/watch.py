"""A replay, with pause and speed."""

from core.buttons import LEFT, RIGHT, A, B
from core.draw.view import ENDING_FRAMES, View
from core.draw.widgets import button_name
from core.games.game import Mode
from core.play.match import Match
from core.screens.shell import Shell
from core.screens.stage import StageScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SPEEDS = (("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32))  # in quarter frames
_NORMAL = 2
_INTRO_FRAMES = 90
_SPEED_FRAMES = 30


class Watch(StageScreen):
    def __init__(
        self,
        shell: Shell,
        mode: Mode,
        match: Match,
        view: View,
        frames: int,
        leave: "Callable[[], None]",
    ) -> None:
        super().__init__(shell, mode, match, view)
        view.shows_legend = False  # its buttons are not those of a replay
        self._frames_left = frames
        self._leave = leave
        self.speed = _NORMAL
        self.paused = False
        self._quarters = 0
        self._banner_for = _INTRO_FRAMES

    def press(self, keys: int) -> None:
        if keys & B:
            self.shell.load(self._leave)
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
            self.shell.idle_frames = 0  # watching is not being away
            self._quarters += SPEEDS[self.speed][1]
            while self._quarters >= 4 and self.shell.screen is self:
                self._quarters -= 4
                self._play_frame()

    def _play_frame(self) -> None:
        if self._frames_left and not self.rules.over:
            self._frames_left -= 1
            self.match.step()
            self.view.draw()
            self.match.finish()
        else:
            self.ended_for += 1
        self.view.finish()
        if self.ended_for == ENDING_FRAMES:
            from core.menus.replay_end import ReplayEnd

            self.shell.replace(ReplayEnd(self.shell, self.rules, self.view, self._leave))
