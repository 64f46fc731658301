"""The handheld as a host sees it: buttons in; pixels, a tone and a light level out."""

from core.buttons import EIGHT
from core.options import BRIGHTNESS
from core.screens.shell import MENUS, Shell
from core.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.play.rules import Session
    from core.storage.replay import Replay

KEEP_SETTINGS_AFTER = 60
DIM_AFTER = 60 * 60
BLANK_AFTER = 120 * 60
DIM = 1
CONTRASTS = (8, 40, 96, 170, 255)  # for each step of the brightness setting


class App(Shell):
    """A frame is step(), finish(), catch_up() for as long as there is time, and then any chores.

    A host sends what has changed after each.

    `buttons` are those that the board has. With no `seed`, games are seeded by press timing.
    `forget` may unload the modules whose names start as given, to make room for others. It is
    also told whether no screen can still be using them.
    """

    def __init__(
        self,
        store: Store,
        buttons: int = EIGHT,
        seed: "int | None" = None,
        forget: "Callable[[tuple[str, ...], bool], None] | None" = None,
        tape_size: int = 8192,
    ) -> None:
        self.tone = 0  # in hertz; 0 is silence
        self.light = 0  # the panel's contrast; 0 is blank, with the processor at rest
        self.turn = 0  # how the handheld is held, as for Canvas
        self.under_control = False  # a piece is in play, so a collection would be felt
        self.has_chores = False
        self._waited = 0  # frames before the press that this frame answers
        super().__init__(store, buttons, seed, forget, tape_size)
        self._show_title()

    @property
    def session(self) -> "Session | None":
        return self.screen.session

    def apply_settings(self) -> None:
        super().apply_settings()
        self.light = CONTRASTS[BRIGHTNESS.read(self.settings)]

    def run_frame(self, held: int) -> None:
        """A frame but for its chores, on a host that has time for everything."""
        self.step(held)
        self.finish()
        while self.catch_up():
            pass

    def step(self, held: int) -> None:
        """The rules, and the drawing that the player is waiting for."""
        controls = self.controls
        controls.read(held, self.turn)
        if controls.pressed:
            if self.idle >= DIM_AFTER:  # the press that wakes does nothing else
                controls.forget()
                self.apply_settings()
            self._waited = self.idle
            self.idle = 0
        if self.light:
            self.screen.step()

    def finish(self) -> None:
        """Everything else that a frame must do."""
        if self._waited:
            self.stir(self._waited)
            self._waited = 0
        if self.loading:
            action, self.loading = self.loading, None
            action()
        if self.painted and self.light:
            self.screen.finish()
        if self.idle < BLANK_AFTER:
            self._grow_idle()
        self.sound.step()
        self.tone = self.sound.tone
        screen = self.screen
        session = screen.session
        self.under_control = self.painted and session is not None and session.under_control
        save = self.save
        self.has_chores = bool(save.pending) and self.painted and screen.can_stall()
        if save.notices and self.painted and screen.can_stall():
            from core.menus.notice import Notice

            self.push(Notice(self, save.notices.pop(0)))

    def catch_up(self) -> bool:
        """Draws a slice of what is out of date; False once nothing is. No game depends on it."""
        if self.painted:
            return self.screen.catch_up()
        self.paint_slice()
        self.turn = self.canvas.turn
        return True

    def do_chores(self) -> None:
        """Writes one record to storage, if one is waiting."""
        if self.has_chores and self.save.pending:
            self.save.write_next()
        self.has_chores = self.has_chores and bool(self.save.pending)

    def interrupt(self) -> None:
        """Pauses any game, for a player who has gone or cannot see."""
        self.screen.interrupt()
        self.save.keep_settings()

    def close(self) -> None:
        self.interrupt()
        self.save.flush()

    def start(self, mode: str, seed: int, options: "dict[str, int] | None" = None) -> None:
        """Goes straight into a game, past the menus."""
        from core.games.catalog import find
        from core.screens.play import start_game

        start_game(self, find(mode), seed, options or {})

    def watch(self, replay: "Replay") -> None:
        from core.menus.watch import Watch

        self._show_title()
        self.push(Watch(self, replay))

    def go_home(self) -> None:
        self._show_title()
        from core.menus.main_menu import MainMenu

        self.push(MainMenu(self))

    def _show_title(self) -> None:
        self.clear_screens()
        self.make_room_for(MENUS)
        from core.menus.title import Title

        self.push(Title(self))

    def _grow_idle(self) -> None:
        self.idle = idle = self.idle + 1
        if idle == KEEP_SETTINGS_AFTER:
            self.save.keep_settings()
        elif idle == self.screen.patience:
            self.interrupt()
        if idle == DIM_AFTER:
            self.interrupt()
            self.light = DIM
        elif idle == BLANK_AFTER:
            self.light = 0
