"""A list with a pointer: rows that do something on A, and rows that Left and Right change."""

from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.draw.font import LARGE, SMALL
from core.draw.widgets import heading, legend, paragraph
from core.options import Option
from core.screens.shell import Screen, Shell
from core.sound import BACK, CHOOSE, MOVE, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_POINTER = 62  # the font's right arrow


class Menu(Screen):
    """A row is an Option, kept in the settings under `prefix`, or a label for choose()."""

    title = ""
    question = ""  # shown above the rows
    prefix = ""
    rows: "list[Option | str]"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.cursor = 0
        self._top = self._pitch = self._pointed = 0
        self._font = LARGE
        self._values: dict[int, str] = {}  # as drawn, by row

    def choose(self, row: "Option | str") -> None:
        """A has been pressed. On an option, that steps it unless a menu has a better use."""
        if isinstance(row, Option):
            self._change(row, 1)

    def changed(self, option: Option) -> None:
        self.shell.apply_settings()

    def leave(self) -> None:
        self.shell.save.keep_settings()
        self.shell.back()

    def hints(self) -> "tuple[tuple[str, str], ...]":
        return (("^_", "MOVE"), ("A", "OK"), ("B", "BACK"))

    def press(self, keys: int) -> None:
        row = self.rows[self.cursor]
        sound = self.shell.sound
        if keys & (UP | DOWN):
            self.cursor = (self.cursor + (1 if keys & DOWN else -1)) % len(self.rows)
            sound.play(MOVE)
        elif keys & (LEFT | RIGHT) and isinstance(row, Option):
            self._change(row, 1 if keys & RIGHT else -1)
            sound.play(TURN)
        elif keys & A:
            sound.play(CHOOSE)
            self.choose(row)
        elif keys & B:
            sound.play(BACK)
            self.leave()

    def paint(self) -> "Iterator[None]":
        canvas = self.canvas
        top = 0
        if self.title:
            heading(canvas, self.title)
            top = 16 if self.orientation else 8
            yield
        if self.question:
            top = yield from paragraph(canvas, self.question, top + 3)
        room = canvas.height - (32 if self.orientation else 8) - top
        self._pitch = min(room // len(self.rows), 12)
        self._top = top + (room - self._pitch * len(self.rows) + self._pitch - 7) // 2
        self._font = SMALL if self.title and self._pitch < 9 else LARGE
        self._values = {}
        self._pointed = self.cursor
        self._flip_pointer()
        for index, row in enumerate(self.rows):
            label = row.label if isinstance(row, Option) else row
            canvas.text(label, 6, self._text_y(index), self._font)
            self._draw_value(index)
            yield
        yield from legend(canvas, self.hints())
        for index in range(len(self.rows)):
            self._draw_value(index)

    def draw(self) -> None:
        if self._pointed != self.cursor:
            self._flip_pointer()
            self._pointed = self.cursor
            self._flip_pointer()
        else:
            self._draw_value(self.cursor)

    def row_y(self, index: int) -> int:
        return self._top + index * self._pitch

    def _text_y(self, index: int) -> int:
        return self.row_y(index) + (self._font is SMALL)

    def _change(self, option: Option, step: int) -> None:
        settings = self.shell.settings
        value = option.after(option.read(settings, self.prefix), step)
        settings[self.prefix + option.key] = option.name(value)
        self.changed(option)

    def _flip_pointer(self) -> None:
        self.canvas.glyph(_POINTER, 0, self.row_y(self._pointed) + 1, SMALL)

    def _draw_value(self, index: int) -> None:
        row = self.rows[index]
        if not isinstance(row, Option):
            return
        value = row.caption(row.read(self.shell.settings, self.prefix))
        old = self._values.get(index, "")
        if value != old:
            self._values[index] = value
            for text in (value, old):
                self.canvas.right(text, self.canvas.width, self._text_y(index), self._font)
