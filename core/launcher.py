"""Loads a game's rules, and puts it on the screen. Its seats and view then take its place."""

from core.games.game import Mode
from core.loader import ROOM_TO_LOAD, Loader
from core.play.rules import Rules
from core.screens.play import Play
from core.screens.shell import LAST_GAME, RECORDS, STORED_GAME, Shell
from core.storage.record import pairs
from core.storage.replay import Recording, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from core.games.linked_game import LinkedMode
    from core.link.lockstep import Link
    from core.options import Choices
    from core.screens.linked import LinkedPlay

    Kind = TypeVar("Kind", bound=Play)


class Launcher:
    """A mode that is `known` spares loading the catalog to find it."""

    def __init__(self, shell: Shell, loader: Loader) -> None:
        self._shell = shell
        self._loader = loader

    def replace_game(self, successor: Mode, choices: "Choices", new_seed: int) -> None:
        """The game that is stored keeps any best result that it has earned."""
        from core.storage.opening import open_game

        self._loader.come_back_to(successor.name)
        shell = self._shell
        try:
            mode, seed, options, state, _, is_filed = open_game(shell.save.game())
            if not is_filed:
                shell.clear_screens()  # the menus would leave no room for its rules
                self._loader.switch_to(successor, __name__, type(mode).__module__)
                rules = mode.start(seed, options)
                rules.restore(state)
                from core.storage.scores import add_game

                add_game(shell.save, mode, options, rules)
        except ValueError:
            pass  # it is damaged, and has earned nothing
        shell.load_silently(self.start_game, successor, choices, new_seed)

    def start_game(self, mode: Mode, choices: "Choices", seed: int) -> None:
        self._loader.come_back_to(STORED_GAME)
        save = self._shell.save
        save.keep_settings()
        save.keep_game([])
        options = mode.completed(choices)
        self._loader.unstarted = [mode.name, seed, pairs(options), [], ["frames", 0], False]
        self._make_room_for(mode)
        self._shell.push(self._play(mode, seed, options, mode.start(seed, options), Play))
        self._shell.load_silently(self._shell.routes.resume)

    def continue_game(self, known: "Mode | None") -> None:
        from core.storage.last_game import last_replay
        from core.storage.opening import open_game

        self._loader.come_back_to(STORED_GAME)
        shell = self._shell
        try:
            mode, seed, options, state, bookmark, is_filed = open_game(shell.save.game(), known)
            earlier = last_replay(shell.save, shell.recording, shell.tape, mode)
            self._make_room_for(mode)
            rules = mode.start(seed, options)
            rules.restore(state)
            play = self._play(mode, seed, options, rules, Play)
            play.recording.resume(bookmark, None if isinstance(earlier, str) else earlier)
        except ValueError as error:
            from core.menus.unreadable import drop_unless_newer

            if drop_unless_newer(shell, error):
                shell.load_silently(shell.routes.show_main_menu)
        else:
            play.count_in(is_filed)
            shell.push(play)

    def try_linked(self, mode: "LinkedMode", destination: str) -> None:
        """A game that will not be played, to see that there is room for one."""
        self._loader.come_back_to(destination)
        self._shell.save.keep_settings()
        self._push_linked(mode, 0, mode.completed(self._shell.settings, mode.prefix))

    def start_linked(self, mode: "LinkedMode", seed: int, options: "Choices", link: "Link") -> None:
        self._loader.come_back_to("")  # the others will have gone on without it
        self._push_linked(mode, seed, options).connect(link)
        if self._loader.is_small:
            self._shell.save.rest()  # a linked game stores only its replay

    def watch_last_game(self, known: "Mode | None") -> None:
        from core.storage.last_game import last_replay

        self._loader.come_back_to(LAST_GAME)
        shell = self._shell
        replay = last_replay(shell.save, shell.recording, shell.tape, known)
        routes, back_to = shell.routes, RECORDS  # this module will have gone by then
        if not isinstance(replay, str):
            self.watch(replay, lambda: routes.show_main_menu(back_to), known)
        elif known:
            shell.load_silently(routes.show_main_menu, back_to)
        else:
            from core.menus.notice import Notice

            shell.push(Notice(shell, replay))

    def watch(
        self, replay: Replay, leave: "Callable[[], None]", mode: "Mode | None" = None
    ) -> None:
        if mode is None:
            from core.games.catalog import find

            mode = find(replay.mode)
        self._make_room_for(mode)
        from core.storage.playback import match_for

        match = match_for(replay, mode)
        view = self._shell.routes.view_of(mode, match.rules, self._shell.sound)
        from core.menus.watch import Watch

        self._shell.push(Watch(self._shell, mode, match, view, replay.frames, leave))

    def show_demo(self, number: int) -> None:
        from core.games.catalog import title_demo

        self._loader.come_back_to("")
        mode = title_demo(number)
        self._switch_to(mode)
        try:
            from core.menus.demo import Demo

            self._shell.push(Demo(self._shell, mode, number))
        except MemoryError:  # a restart would keep the panel from ever blanking
            self._shell.routes.show_title()

    def _push_linked(self, mode: "LinkedMode", seed: int, options: "Choices") -> "LinkedPlay":
        self._make_room_for(mode)
        rules = mode.start(seed, options)
        import core.menus.link_pause  # noqa: F401 - it stays with the game
        from core.screens.linked import LinkedPlay

        play = self._play(mode, seed, options, rules, LinkedPlay)
        self._shell.push(play)
        return play

    def _switch_to(self, mode: Mode) -> None:
        self._shell.clear_screens()
        self._loader.switch_to(mode, __name__)

    def _make_room_for(self, mode: Mode) -> None:
        self._switch_to(mode)
        if not self._loader.has_rules():
            self._loader.require(ROOM_TO_LOAD)

    def _play(
        self, mode: Mode, seed: int, options: "Choices", rules: Rules, kind: "type[Kind]"
    ) -> "Kind":
        shell = self._shell
        shell.save.prepare_for_play()  # before the tape is reused, and before a write could be felt
        shell.recording = recording = Recording(mode.name, seed, options, shell.tape, rules.seats)
        play = kind(shell, mode, rules, recording)
        if not play.shelves_seats:
            play.fill_seats()
        self._loader.keep(but=__name__)
        return play
