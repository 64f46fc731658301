"""How to play a game."""

from core.menus.pages import Pages
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.games.game import Lesson as LessonPages


class Lesson(Pages):
    def __init__(
        self, shell: Shell, lesson: "Callable[[], LessonPages]", play: "Callable[[], None] | None"
    ) -> None:
        """With `play`, the last page leads to a game."""
        self._kept = shell.routes.prepare_to_load()
        self._play = play
        if play:
            self.last_action = "PLAY"
        self._lesson = lesson()
        super().__init__(shell, [title for title, _ in self._lesson])

    def leave(self) -> None:
        """A lesson draws with its game's own code, and a board has no room for several."""
        super().leave()
        self.shell.load_silently(self.shell.routes.keep_only, self._kept)

    def done(self) -> None:
        self.leave()
        if self._play:
            self._play()

    def paint_page(self) -> "Iterator[None]":
        yield from self._lesson[self.page][1](self.canvas)
