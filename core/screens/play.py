"""A game in the player's hands: its buttons, its recording, and storing it."""

from core.buttons import START, A, B
from core.games.game import Mode
from core.options import SWAP_TURNS
from core.screens.shell import Shell
from core.screens.stage import CURTAIN_FRAMES, StageScreen
from core.sound import COUNT, PAUSE
from core.storage import record
from core.storage.replay import Recorder, Replay
from core.storage.store import REPLAY

COUNT_FRAMES = 40  # for each of 3, 2 and 1
PAUSE_AFTER = 30 * 60
UNREADABLE = "THE STORED GAME COULD NOT BE LOADED."
# What a snapshot with a good checksum and no sense can raise.
_NONSENSE = (AttributeError, IndexError, KeyError, TypeError, ValueError)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def start_game(shell: Shell, mode: Mode, seed: int, options: dict[str, int]) -> None:
    shell.save.keep_settings()
    shell.save.keep_game([])
    shell.clear_screens()
    shell.push(Play(shell, mode, seed, options))


def continue_game(shell: Shell) -> None:
    try:
        name, seed, pairs, state, recorded = shell.save.game
        options = record.mapping(pairs, int)
        mode = _find(name)
        if not mode.allows(options):
            raise ValueError
        earlier = last_replay(shell)
        shell.clear_screens()
        play = Play(shell, mode, seed, options)
        play.session.restore(state)
        play.recorder.resume(recorded, earlier)
    except _NONSENSE:
        _drop_stored_game(shell)
        return
    play.countdown = 3 * COUNT_FRAMES
    shell.push(play)


def _drop_stored_game(shell: Shell) -> None:
    shell.recorder = None
    shell.save.keep_game([])
    shell.save.tell(UNREADABLE)
    shell.go_home()


def _find(name: str) -> Mode:
    """Apart, so that nothing holds on to the table of modes while a game loads."""
    from core.games.catalog import find

    return find(name)


def last_replay(shell: Shell) -> "Replay | None":
    recorder = shell.recorder
    if recorder and recorder.frames and not recorder.overflowed:
        return recorder.replay()
    try:
        return Replay.from_values(shell.save.read(REPLAY))
    except (record.RecordError, MemoryError):
        return None


class Play(StageScreen):
    def __init__(self, shell: Shell, mode: Mode, seed: int, options: dict[str, int]) -> None:
        shell.save.flush()  # before the tape is reused, and before a write could be felt
        super().__init__(shell, mode, seed, options, shell.sound)
        self.options = options
        self.recorder = shell.recorder = Recorder(mode.name, seed, options, shell.tape)
        self.patience = PAUSE_AFTER if mode.real_time else 0
        self.countdown = 0
        self.place = -1  # in the table of best results, once the game is over
        self._falls = mode.family.falls
        self._holds = getattr(self.session, "HOLDS", False)
        self._swapped = SWAP_TURNS.read(shell.settings)
        self._buttons = -1  # given to the session in this frame, if any were

    def paint(self) -> "Iterator[None]":
        try:
            yield from super().paint()
        except _NONSENSE:
            if not self.countdown:
                raise
            _drop_stored_game(self.shell)
            yield

    def step(self) -> None:
        shell = self.shell
        controls = shell.controls
        session = self.session
        if session.over:
            return
        if controls.pressed & START:
            self.interrupt()
        elif controls.held & (A | B) and controls.gestures_pause():
            session.step(START)
            session.think()
            self.recorder.add(START)
            self.interrupt()
        elif shell.painted and not self.countdown:
            if self._falls:
                buttons = controls.for_falling(self._swapped, self._holds)
            else:
                buttons = controls.for_table()
            session.step(buttons)
            self.view.draw()
            self._buttons = buttons

    def finish(self) -> None:
        session = self.session
        if self.countdown:
            self._count_down()
            return
        if self._buttons >= 0:
            self.recorder.add(self._buttons)
            self._buttons = -1
            session.think()
        self.view.finish()
        if session.over:
            self._wind_up()
        elif session.wants_storing:
            session.wants_storing = False
            self._store()

    def interrupt(self) -> None:
        if self.session.over:
            self._file_result()
            return
        from core.menus.pause import Pause

        self._store()
        if self.countdown:
            self.countdown = 3 * COUNT_FRAMES
        self.shell.push(Pause(self.shell, self))
        self.shell.sound.play(PAUSE)

    def _count_down(self) -> None:
        if self.countdown % COUNT_FRAMES == 0:
            self.banner(str(self.countdown // COUNT_FRAMES))
            self.shell.sound.play(COUNT)
        self.countdown -= 1
        if not self.countdown:
            self.uncover()

    def _store(self) -> None:
        recorder = self.recorder
        game = [self.mode.name, recorder.seed, record.pairs(self.options), self.session.snapshot()]
        self.shell.save.keep_game(game + [recorder.snapshot()])
        self._store_replay()

    def _store_replay(self) -> None:
        if not self.recorder.overflowed:
            self.shell.save.keep_replay(self.recorder.replay().values())

    def _wind_up(self) -> None:
        self._file_result()
        self.ended_for += 1
        if self.ended_for > CURTAIN_FRAMES or not self.mode.real_time:
            from core.menus.results import show_results

            show_results(self.shell, self)

    def _file_result(self) -> None:
        if self.ended_for:
            return
        from core.storage.scores import add_game

        self.ended_for = 1
        save = self.shell.save
        self.place = add_game(save, self.mode, self.options, self.session)
        save.keep_game([])
        self._store_replay()
