"""A match on a canvas with no menus round it, painted at once: for making pictures."""

from core.draw.view import View
from core.play.match import Match


class Stage:
    def __init__(self, match: Match, view: View) -> None:
        self.match = match
        self.view = view
        view.canvas.frame.clear()
        for _ in view.paint():
            pass

    def step(self, override: int = 0) -> None:
        if not self.match.rules.over:
            self.match.step(override)
            self.view.draw()

    def finish(self) -> None:
        self.match.finish()
        self.view.finish()
        while self.view.catch_up():
            pass
