"""A list with a pointer: rows that do something on A, and rows that Left and Right change."""

from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.draw.font import LARGE, SMALL
from core.draw.frame import DARK
from core.draw.page import heading, legend, paragraph
from core.options import Option
from core.screens.shell import Screen, Shell
from core.sound import BACK, CHOOSE, MOVE, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_POINTER = 62  # the font's right arrow
_LEAST_PITCH = 8


class Menu(Screen):
    """A row is an Option, kept in the settings under `prefix`, or a label for choose().

    It scrolls if the rows do not fit, and explains the option under the pointer.
    """

    title = ""
    prefix = ""
    hints: "tuple[tuple[str, str], ...]" = (("^_", "MOVE"), ("A", "OK"), ("B", "BACK"))
    value_drop = 0  # how far below its label a value is drawn
    rows: "list[Option | str]"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.cursor = self._first = self._shown = 0

    def choose(self, row: "Option | str") -> None:
        """A has been pressed. On an option, that steps it unless a menu has a better use."""
        if isinstance(row, Option):
            self.change(row, 1)

    def change(self, option: Option, step: int) -> None:
        settings = self.shell.settings
        count = option.count
        if option.limit:
            most = settings.get(self.prefix + option.limit)
            count = min(max(most - option.least + 1, 1), count) if isinstance(most, int) else 1
        place = min(option.read(settings, self.prefix) - option.least, count - 1)
        settings[self.prefix + option.key] = option.name(option.least + (place + step) % count)
        self.shell.apply_settings()

    def note(self, label: str) -> str:
        """What is shown beside a row that is no option."""
        return ""

    def leave(self) -> None:
        self.shell.save.keep_settings()
        self.shell.back()

    def press(self, keys: int) -> None:
        row = self.rows[self.cursor]
        sound = self.shell.sound
        if keys & (UP | DOWN):
            self.cursor = (self.cursor + (1 if keys & DOWN else -1)) % len(self.rows)
            sound.play(MOVE)
            if not 0 <= self.cursor - self._first < self._shown:
                self.shell.repaint()
        elif keys & (LEFT | RIGHT) and isinstance(row, Option):
            self.change(row, 1 if keys & RIGHT else -1)
            sound.play(TURN)
        elif keys & A:
            sound.play(CHOOSE)
            self.choose(row)
        elif keys & B:
            sound.play(BACK)
            self.leave()

    def paint_top(self) -> "Generator[None, None, int]":
        """Paints what is above the rows, and returns the y below it."""
        heading(self.canvas, self.title)
        yield
        return 12 if self.orientation else 8

    def paint(self) -> "Iterator[None]":
        canvas = self.canvas
        rows = self.rows
        top = (yield from self.paint_top()) if self.title else 0
        self._help_y = bottom = canvas.height - (27 if self.orientation else 8)
        if [row for row in rows if isinstance(row, Option) and row.help]:
            self._help_y -= 21 if self.orientation else 6
        self._help_height = bottom - self._help_y
        room = self._help_y - top
        self._shown = shown = min(room // (_LEAST_PITCH + self.value_drop), len(rows))
        self._pointed = cursor = self.cursor
        self._first = first = min(max(self._first, cursor - shown + 1), cursor, len(rows) - shown)
        self._pitch = pitch = min(room // shown, 12 + self.value_drop)
        self._top = top + (room - pitch * (shown - 1) - 7 - self.value_drop) // 2 - first * pitch
        self._font = SMALL if self.title and (pitch < 9 or self.orientation) else LARGE
        self._right = canvas.width
        if shown < len(rows):  # a scroll bar
            self._right -= 3
            y = top + room * first // len(rows)
            canvas.fill(canvas.width - 1, y, 1, room * shown // len(rows))
        self._values: dict[int, str] = {}  # as drawn, by row
        self._help = ""
        self._flip_pointer()
        for index in range(first, first + shown):
            row = rows[index]
            y = self._top + index * pitch
            label = row.label if isinstance(row, Option) else row
            canvas.text(label, 6, y + (self._font is SMALL), self._font)
            yield
            if isinstance(row, str):
                canvas.right(self.note(row), self._right, y + 1)
            self._draw_value(index)
            yield
        yield from legend(canvas, self.hints)
        for index in range(first, first + shown):
            self._draw_value(index)

    def draw(self) -> None:
        if self._pointed != self.cursor:
            self._flip_pointer()
            self._pointed = self.cursor
            self._flip_pointer()
        else:
            self._draw_value(self.cursor)

    def catch_up(self) -> bool:
        row = self.rows[self.cursor]
        text = row.help if isinstance(row, Option) else ""
        if text != self._help:
            self._help = text
            self.canvas.fill(0, self._help_y, self.canvas.width, self._help_height, DARK)
            list(paragraph(self.canvas, text, self._help_y + 1))
        return False

    def _flip_pointer(self) -> None:
        self.canvas.glyph(_POINTER, 0, self._top + self._pointed * self._pitch + 1, SMALL)

    def _draw_value(self, index: int) -> None:
        row = self.rows[index]
        if not isinstance(row, Option):
            return
        value = row.caption(row.read(self.shell.settings, self.prefix))
        old = self._values.get(index, "")
        if value != old:
            self._values[index] = value
            y = self._top + index * self._pitch + (self._font is SMALL) + self.value_drop
            for text in (value, old):
                self.canvas.right(text, self._right, y, self._font)
