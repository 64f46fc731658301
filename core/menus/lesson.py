"""How to play a table game."""

from core.games.game import Family
from core.menus.pages import Pages
from core.screens.shell import Shell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Lesson(Pages):
    def __init__(self, shell: Shell, family: Family) -> None:
        shell.make_room_for(family.lesson)
        self._lesson = family.load(family.lesson)
        super().__init__(shell, [title for title, _ in self._lesson])

    def paint_page(self) -> "Iterator[None]":
        yield from self._lesson[self.page][1](self.canvas)
