"""A game in the player's hands: pausing it, storing it and filing its result."""

from core.buttons import DOWN, LEFT, RIGHT, START
from core.controls import UNDO_AND_PAUSE
from core.draw.view import View
from core.games.game import LAST_TABLE, LEARNT, PLAYED, Mode
from core.play.match import Match
from core.play.rules import Rules
from core.play.seats import Seat
from core.screens.shell import STILL_FRAMES, Shell
from core.screens.shelved import Shelved
from core.screens.stage import STALL_FRAMES, StageScreen
from core.sound import COUNT, PAUSE
from core.storage.record import pairs
from core.storage.replay import Recording

COUNT_FRAMES = 30  # for each of 3, 2 and 1
READY_FRAMES = 45
PAUSE_AFTER = 30 * 60
CHECKPOINT_FRAMES = 60 * 60
_SETTLE_FRAMES = 3  # without a press: by then, none is left in the queue from the screen before


class Play(StageScreen):
    """It begins with its view shelved and its seats empty: see Routes.resume()."""

    shelves_seats = True  # with the view, so that its bots think afresh afterwards

    def __init__(self, shell: Shell, mode: Mode, rules: Rules, recording: Recording) -> None:
        match = Match(rules, [Seat()] * rules.seats, recording)
        super().__init__(shell, mode, match, Shelved(View(shell.canvas, shell.sound), False))
        self.recording = recording
        self.patience = PAUSE_AFTER if self.rules.real_time else 0
        self.countdown = READY_FRAMES if mode.has_ready else 0
        self.has_room_to_store = True  # beside its view, without which a pause makes room
        self.entry = self.place = -1  # in the table of best results
        self._word = "READY"  # shown in place of the count
        self._live = LEFT | RIGHT | DOWN if mode.has_ready else 0  # if held as play begins
        self._stored_at = self.rules.frames
        self._was_quiet = self._is_filed = self._has_ended = False
        played = shell.settings.get(mode.prefix + PLAYED)
        self._played = played if isinstance(played, int) else 0

    def fill_seats(self) -> None:
        mode, rules = self.mode, self.rules
        person = mode.person(rules, self.shell.controls, self.shell.settings)
        self.match.seats[:] = [person] + mode.opponents(rules, self.recording.seed)

    def empty_seats(self) -> None:
        self.match.seats[:] = [Seat()] * self.rules.seats

    def show(self, view: View) -> None:
        self.view = view
        self.orientation = view.orientation
        view.shows_legend = self._played < LEARNT

    def count_in(self, is_filed: bool) -> None:
        """For a game that is continued or resumed."""
        self.countdown = 0 if self.rules.over else 3 * COUNT_FRAMES
        self._word = ""
        self._live = LEFT | RIGHT | DOWN
        self._is_filed = is_filed

    def step(self) -> None:
        shell = self.shell
        controls = shell.controls
        if self.rules.over:
            if controls.pressed and self.ended_for:
                self._show_results()
            return
        gesture = 0 if controls.known & START else controls.for_play()
        is_running = shell.painted and not self.countdown
        if gesture or controls.pressed & START:
            if gesture == UNDO_AND_PAUSE and is_running:
                self.match.run_frame(START)
            self.interrupt()
        elif is_running:
            self.match.step()
            self.view.draw()
        elif controls.pressed and not self.covered:
            self.countdown = max(self.countdown, _SETTLE_FRAMES)

    def draw(self) -> None:
        """Once painted, and at the end of a count: play begins."""
        if not self.countdown:
            self.uncover()
            self.shell.controls.forget(self._live, self.orientation)
            for seat in self.match.seats:
                seat.resume()

    def finish(self) -> None:
        rules = self.rules
        if self.countdown:
            self._count_down()
            return
        self.match.finish()
        self.view.finish()
        if rules.under_control:
            self._was_quiet = False
        elif rules.over:
            if not self.ended_for:
                self.ended_for = 1
                if not self.shell.routes.is_tight():  # or else once the results have made room
                    self.end()
            self.ended_for += 1
            if self.ended_for > self.view.ending_frames:
                self._show_results()
        elif rules.wants_storing or self._is_checkpoint() or self._is_time_to_file():
            try:
                self._store(plays_on=not rules.is_decided())
            except MemoryError:
                pass  # play is worth more than a checkpoint, and a pause will make room

    def interrupt(self) -> None:
        self.match.finish()
        if self.rules.over:
            if self.shell.routes.is_tight():
                self._show_results()
            self.end()
            return
        self.shell.routes.shelve(self)
        self._store(plays_on=False)
        self.count_in(self._is_filed)
        if not self.rules.real_time:  # it waits for the player anyway
            self.countdown = 0
        self._write_if_shelved()
        self.shell.routes.show_pause()
        self.shell.sound.play(PAUSE)

    def end(self) -> None:
        """For a game that is over or given up: it keeps what it has earned, and is not stored."""
        if not self._has_ended:
            self._has_ended = True
            played = min(self._played + self.rules.over, LEARNT)
            self.shell.settings[self.mode.prefix + PLAYED] = played
            self._file_result()
            self._remember(False)
            self.shell.save.keep_game([])
            self.shell.save.keep_replay(self.recording)

    def _show_results(self) -> None:
        self.shell.routes.shelve(self)
        self.end()
        self._write_if_shelved()
        self.shell.routes.show_results()

    def _write_if_shelved(self) -> None:
        """Before a menu breaks up the room that the view has left."""
        if isinstance(self.view, Shelved):
            self.shell.save.flush()

    def _count_down(self) -> None:
        left = self.countdown
        if left == READY_FRAMES if self._word else left % COUNT_FRAMES == 0:
            self.banner(self._word or str(left // COUNT_FRAMES))
            self.shell.sound.play(COUNT)
        self.countdown = left - 1
        self.draw()

    def _is_checkpoint(self) -> bool:
        """Not in the frame that ends the steering, which has enough to do."""
        rules = self.rules
        was_quiet, self._was_quiet = self._was_quiet, True
        is_due = rules.real_time and rules.frames - self._stored_at >= CHECKPOINT_FRAMES
        if not (is_due and was_quiet and rules.quiet_frames() > STALL_FRAMES):
            return False
        self._stored_at = rules.frames
        return self.has_room_to_store

    def _is_time_to_file(self) -> bool:
        """A bot can decide a game while the player is moving the cursor, so this awaits a lull."""
        return self.shell.idle_frames >= STILL_FRAMES and self._has_news()

    def _has_news(self) -> bool:
        return not self._is_filed and self.rules.is_decided()

    def _file_result(self) -> None:
        """The first result stands, even in a game that lets its last move be taken back."""
        if not self._is_filed:
            from core.storage.scores import add_game

            self._is_filed = True
            self.entry = self.rules.entry()
            self.place = add_game(self.shell.save, self.mode, self.recording.options, self.rules)

    def _store(self, plays_on: bool) -> None:
        if self._has_news():
            self._file_result()
        self.keep(plays_on)

    def keep(self, plays_on: bool) -> None:
        """Stores the game as it stands."""
        self._remember(plays_on)
        rules = self.rules
        recording = self.recording
        rules.wants_storing = False
        self._stored_at = rules.frames
        game = [recording.mode, recording.seed, pairs(recording.options), rules.snapshot()]
        self.shell.save.keep_game(game + [recording.bookmark(), self._is_filed], plays_on)
        self.shell.save.keep_replay(recording)

    def _remember(self, plays_on: bool) -> None:
        """Keeps the game's progress, and which table Records is to open at."""
        mode = self.mode
        settings = self.shell.settings
        limits = [option.limit for option in mode.options]
        for key, value in self.rules.progress().items():
            old = settings.get(mode.prefix + key)
            if not (key in limits and isinstance(old, int) and old > int(value)):
                settings[mode.prefix + key] = value
        if not plays_on:
            settings[LAST_TABLE] = mode.table(self.recording.options)
        self.shell.save.keep_settings()
