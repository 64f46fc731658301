"""The bot plays, in silence, while the title is left alone."""

from core.draw.view import ENDING_FRAMES
from core.games.game import Mode
from core.play.match import Match
from core.screens.shell import Shell
from core.screens.stage import StageScreen
from core.sound import Sound

DEMO_FRAMES = 35 * 60
_INTRO_FRAMES = 75


class Demo(StageScreen):
    def __init__(self, shell: Shell, mode: Mode, seed: int) -> None:
        rules = mode.start(seed, mode.demo)
        match = Match(rules, [mode.bot(rules)] + mode.opponents(rules, seed))
        view = shell.routes.view_of(mode, rules, Sound())
        view.shows_legend = False  # here, every button only ends the demo
        super().__init__(shell, mode, match, view)
        self._frames = -_INTRO_FRAMES

    def step(self) -> None:
        shell = self.shell
        if not shell.idle_frames:
            shell.load(shell.routes.show_title)
        elif self._frames > 0 and not self.rules.over:
            self.match.step()
            self.view.draw()

    def finish(self) -> None:
        self._frames += 1
        if self._frames <= 0:
            if not self._frames:
                self.uncover()
            elif not self.covered:
                self.banner("DEMO", ("PRESS ANY", "BUTTON"))
            return
        self.match.finish()
        self.view.finish()
        if self.rules.over:
            self.ended_for += 1
        if self._frames == DEMO_FRAMES or self.ended_for == ENDING_FRAMES:
            self.shell.load_silently(self.shell.routes.show_title)
