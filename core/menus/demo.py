"""The bot plays, in silence, while the title is left alone."""

from core.games.catalog import find
from core.screens.shell import Shell
from core.screens.stage import CURTAIN_FRAMES, StageScreen
from core.sound import Sound

MODES = ("sprint", "versus", "classic")
DEMO_FRAMES = 35 * 60
_INTRO_FRAMES = 75


class Demo(StageScreen):
    def __init__(self, shell: Shell, number: int) -> None:
        mode = find(MODES[number % len(MODES)])
        super().__init__(shell, mode, number, mode.demo_options(), Sound())
        self._pilot = mode.pilot(self.session)
        self._frames = -_INTRO_FRAMES

    def step(self) -> None:
        shell = self.shell
        if shell.controls.pressed or not shell.idle:
            self.back_to_menus()
        elif self._frames > 0 and not self.session.over:
            self.session.step(self._pilot.buttons())
            self.view.draw()

    def finish(self) -> None:
        self._frames += 1
        if self._frames <= 0:
            if not self._frames:
                self.uncover()
            elif not self.covered:
                self.banner("DEMO", ("PRESS ANY", "BUTTON"))
            return
        if self.session.over:
            self.ended_for += 1
        else:
            self.session.think()
            self._pilot.think()
        self.view.finish()
        if self._frames == DEMO_FRAMES or self.ended_for == CURTAIN_FRAMES:
            self.back_to_menus()
