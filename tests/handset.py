"""An App on CPython, driven as a thumb would drive it."""

from core.app import App
from core.buttons import DOWN, EIGHT, A
from core.controls import turned
from core.options import Option
from core.store import Store


class Handset:
    def __init__(self, store=None, buttons=EIGHT, seed=1, settings=None, **options):
        self.store = store or Store()
        self.app = App(self.store, buttons, seed, **options)
        self.app.settings.update(settings or {})
        self.app.apply_settings()
        self._piloted = self._pilot = None
        self.settle()

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def game(self):
        return self.app.session

    @property
    def pixels(self):
        return bytes(self.app.frame.pixels)

    def run(self, frames=1, held=0):
        """Directions in `held` are as the player sees them, however the handheld is turned."""
        app = self.app
        for _ in range(frames):
            app.step(turned(held, -app.turn))
            app.finish()
            while app.frame.take_span():
                pass
            if app.has_chores:
                app.do_chores()
        return self

    def settle(self):
        while not self.app.painted:
            self.run()
        return self

    def tap(self, *buttons):
        for button in buttons:
            self.run(1, button).run().settle()
        return self

    def point_at(self, label):
        menu = self.app.screen
        labels = [row.label if isinstance(row, Option) else row for row in menu.rows]
        return self.tap(*[DOWN] * ((labels.index(label) - menu.cursor) % len(labels)))

    def pick(self, *labels):
        for label in labels:
            self.point_at(label).tap(A)
        return self

    def start(self, mode, seed=1, **options):
        self.app.start(mode, seed, options)
        return self.settle()

    def autoplay(self, frames):
        """The bot presses the buttons until the frames or the game run out."""
        if self._piloted is not self.game:
            self._piloted, self._pilot = self.game, self.app.screen.mode.pilot(self.game)
        for _ in range(frames):
            if self.game.over:
                break
            self.run(1, self._pilot.buttons())
            self._pilot.think()
        return self
