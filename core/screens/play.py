"""A game in the player's hands: pausing it, storing it and filing its result."""

from core.buttons import START, A, B
from core.draw.view import View
from core.games.game import Mode
from core.play.match import Match
from core.screens.shell import Shell
from core.screens.stage import STALL_FRAMES, StageScreen
from core.sound import COUNT, PAUSE
from core.storage import record
from core.storage.replay import Recording

COUNT_FRAMES = 40  # for each of 3, 2 and 1
PAUSE_AFTER = 30 * 60
CHECKPOINT_FRAMES = 60 * 60


class Play(StageScreen):
    def __init__(
        self, shell: Shell, mode: Mode, match: Match, view: View, recording: Recording
    ) -> None:
        super().__init__(shell, mode, match, view)
        self.recording = recording
        self.patience = PAUSE_AFTER if self.rules.real_time else 0
        self.countdown = 0
        self._stored_at = self.rules.frames
        self._was_quiet = False
        self._is_filed = False
        self._entry = self._place = -1  # in the table of best results

    def count_in(self, is_filed: bool) -> None:
        """For a game that is continued."""
        self.countdown = 3 * COUNT_FRAMES
        self._is_filed = is_filed

    def step(self) -> None:
        shell = self.shell
        controls = shell.controls
        if self.rules.over:
            return
        if controls.pressed & START:
            self.interrupt()
        elif controls.held & (A | B) and controls.gestures_pause():
            self.match.run_frame(START)
            self.interrupt()
        elif shell.painted and not self.countdown:
            self.match.step()
            self.view.draw()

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
            self._end()
            self.ended_for += 1
            if self.ended_for > self.view.ending_frames:
                routes = self.shell.routes
                routes.show_results(self.mode, self.recording, self.view, self._entry, self._place)
        elif rules.wants_storing or self._is_checkpoint() or self._has_news():
            self._store(plays_on=not rules.is_decided())

    def interrupt(self) -> None:
        self.match.finish()
        if self.rules.over:
            self._end()
            return
        self._store(plays_on=False)
        if self.countdown:
            self.countdown = 3 * COUNT_FRAMES
        self.shell.routes.show_pause(self.view)
        self.shell.sound.play(PAUSE)

    def _count_down(self) -> None:
        if self.countdown % COUNT_FRAMES == 0:
            self.banner(str(self.countdown // COUNT_FRAMES))
            self.shell.sound.play(COUNT)
        self.countdown -= 1
        if not self.countdown:
            self.uncover()

    def _is_checkpoint(self) -> bool:
        """Not in the frame that ends the steering, which has enough to do."""
        rules = self.rules
        was_quiet, self._was_quiet = self._was_quiet, True
        is_due = rules.real_time and rules.frames - self._stored_at >= CHECKPOINT_FRAMES
        return is_due and was_quiet and rules.quiet_frames() > STALL_FRAMES

    def _has_news(self) -> bool:
        return not self._is_filed and self.rules.is_decided()

    def _file_result(self) -> None:
        """The first result stands, even in a game that lets its last move be taken back."""
        if self._has_news():
            from core.storage.scores import add_game

            self._is_filed = True
            self._entry = self.rules.entry()
            self._place = add_game(self.shell.save, self.mode, self.recording.options, self.rules)

    def _store(self, plays_on: bool) -> None:
        self._file_result()
        rules = self.rules
        recording = self.recording
        rules.wants_storing = False
        self._stored_at = rules.frames
        game = [recording.mode, recording.seed, record.pairs(recording.options), rules.snapshot()]
        self.shell.save.keep_game(game + [recording.bookmark(), self._is_filed], plays_on)
        self.shell.save.keep_replay(recording)

    def _end(self) -> None:
        if not self.ended_for:
            self.ended_for = 1
            self._file_result()
            self.shell.save.keep_game([])
            self.shell.save.keep_replay(self.recording)
