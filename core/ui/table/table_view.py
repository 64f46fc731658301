"""What both table screens share: a board on the left, a message and a legend on the right."""

from core import sound
from core.session import PERSON, SEATS
from core.table.board import LEGAL
from core.ui.canvas import Canvas
from core.ui.font import SMALL
from core.ui.table.parts import Key, Label, Tray
from core.ui.table.table_session import TableSession
from core.ui.table.tiles import BROKEN_OUTLINE, CELL, OUTLINE, outlined
from core.ui.view import View
from core.ui.widgets import button_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PANEL = 44  # the left edge of everything beside the board
PANEL_WIDTH = 84
TRAY_WIDTH = 43
_TRAY_TOP = 7
_LEGEND_TOP = 57

SHORT_LEVELS = (b"", b"GRDY", b"EASY", b"MED", b"HARD")
_EFFECTS = (  # for each of the session's events
    sound.SILENCE,
    sound.MOVE,
    sound.TURN,
    sound.CHOOSE,
    sound.LOCK,
    sound.BACK,
    sound.REFUSE,
    sound.WARNING,
    sound.WIN,
    sound.LOSE,
)


class TableView(View):
    """draw() moves the cursor. finish() brings one more part up to date, until all are."""

    def __init__(
        self, session: TableSession, canvas: Canvas, sound: sound.Sound, settings: dict[str, int]
    ) -> None:
        super().__init__(session, canvas, sound, settings)
        self.session = session
        self.names = [self._name(player) for player in range(len(session.levels))]
        self.prefixes = [(name + " ").encode() for name in self.names]
        self._settled_at = self._heard_at = -1  # counts of the session's changes

    def paint(self) -> "Iterator[None]":
        self._settled_at = -1
        yield from self.lay_out()
        while self.refresh():
            yield

    def finish(self) -> None:
        session = self.session
        if self._heard_at != session.changes and session.event:
            self._heard_at = session.changes
            self.sound.play(_EFFECTS[session.event])
        if self._settled_at != session.changes and not self.refresh():
            self._settled_at = session.changes

    def lay_out(self) -> "Iterator[None]":
        """Makes every part anew, showing nothing, and paints what never changes."""
        raise NotImplementedError

    def refresh(self) -> bool:
        """Redraws the most urgent part that is out of date. False if none is."""
        raise NotImplementedError

    def lay_out_shared(self, tiles: tuple[bytes, ...], held: tuple[bytes, ...]) -> "Iterator[None]":
        """Takes each colour's tile on the board, and its tile in the hand."""
        canvas = self.canvas
        self.tray = Tray(canvas, 0, _TRAY_TOP, CELL, tiles)
        self.tray.paint_walls()
        yield
        canvas.picture(b"\0\0\1" * 13, 1, _TRAY_TOP)
        self.owner = Label(canvas, 0, 0, TRAY_WIDTH)
        self.message = Label(canvas, PANEL, 0, PANEL_WIDTH)
        room = SMALL.width(button_name(canvas, "B")) + 22
        left = PANEL + max(2, (PANEL_WIDTH - 40 - room) // 2)
        self.key_a = Key(canvas, "A", left, _LEGEND_TOP)
        self.key_b = Key(canvas, "B", min(left + 40, canvas.width - room), _LEGEND_TOP)
        yield
        self._fitting = [outlined(tile, OUTLINE) for tile in held]
        self._misfitting = [outlined(tile, BROKEN_OUTLINE) for tile in held]
        yield

    def cursor_tile(self, colour: int, verdict: int) -> bytes:
        return (self._fitting if verdict == LEGAL else self._misfitting)[colour]

    def headline(self) -> str:
        winners = self.session.game.winners()
        if len(winners) != 1:
            return "SHARED WIN" if winners else "NOT FINISHED"
        name = self.names[winners[0]]
        return name + (" WIN" if name == "YOU" else " WINS")

    def ranking(self) -> list[tuple[int, str]]:
        """Each player, best first, with their place and name."""
        session = self.session
        places = sorted([(rank, player) for player, rank in enumerate(session.game.ranks())])
        return [(player, f"{rank}. {self._full_name(player)}") for rank, player in places]

    def _name(self, player: int) -> str:
        return "YOU" if self.session.people == [player] else f"P{player + 1}"

    def _full_name(self, player: int) -> str:
        level = self.session.levels[player]
        return self.names[player] + ("" if level == PERSON else " " + SEATS[level])
