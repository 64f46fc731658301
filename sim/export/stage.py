"""A game on a canvas with no menus round it, painted at once: for making pictures."""

from core.draw.canvas import Canvas
from core.draw.view import View
from core.games.game import Mode
from core.play.rules import Session
from core.sound import Sound


class Stage:
    def __init__(
        self, mode: Mode, session: Session, canvas: Canvas, sound: Sound, settings: dict[str, int]
    ) -> None:
        self.session = session
        self.view: View = mode.view(session, canvas, sound, settings)
        canvas.frame.clear()
        for _ in self.view.paint():
            pass

    def step(self, buttons: int) -> None:
        if not self.session.over:
            self.session.step(buttons)
            self.view.draw()

    def finish(self) -> None:
        if not self.session.over:
            self.session.think()
        self.finish_drawing()

    def finish_drawing(self) -> None:
        self.view.finish()
        while self.view.catch_up():
            pass
