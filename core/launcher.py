"""Loads a game and puts it on the screen. It is itself unloaded, if the game needs the room."""

from core.games.game import Mode
from core.loader import Loader
from core.play.match import Match
from core.play.rules import Rules
from core.screens.play import Play
from core.screens.shell import HOSTING, JOINING, RECORDS, STORED_GAME, Shell
from core.seeds import Seeds
from core.storage.record import pairs
from core.storage.replay import Recording, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from core.games.linked_game import LinkedMode
    from core.link.lockstep import Link
    from core.options import Choices

    Kind = TypeVar("Kind", bound=Play)


class Launcher:
    def __init__(self, shell: Shell, seeds: Seeds, loader: Loader) -> None:
        self._shell = shell
        self._routes = shell.routes
        self._seeds = seeds
        self._loader = loader

    def start_game(self, mode: Mode, choices: "Choices", seed: "int | None" = None) -> None:
        self._routes.destination = STORED_GAME
        save = self._shell.save
        save.keep_settings()
        if save.has_game():
            from core.storage.leftovers import file_stored_game

            file_stored_game(save)
        save.keep_game([])
        seed = self._seeds.take() if seed is None else seed
        options = mode.completed(choices)
        self._routes.unstarted = [mode.name, seed, pairs(options), [], ["frames", 0], False]
        self._routes.make_room_for(mode)
        self._shell.push(self._play(mode, seed, options, mode.start(seed, options), Play))

    def go_to_table(self, mode: "LinkedMode", destination: str) -> None:
        """Loads the game, and then goes on to HOSTING or JOINING a table."""
        self._routes.destination = destination
        self._shell.save.keep_settings()
        self._routes.make_room_for(mode)
        import core.menus.link_pause  # noqa: F401 - it stays with the game
        from core.screens.linked import LinkedPlay

        options = mode.completed(self._shell.settings, mode.prefix)
        self._play(mode, 0, options, mode.start(0, options), LinkedPlay)
        if self._loader.has_leftovers() and self._loader.is_tight():
            self._loader.is_refusing = True  # once play has begun, it would be too late to restart
            return
        self._routes.unload_view([])
        from core.menus.gathering import Gathering

        self._shell.push(Gathering(self._shell, mode, destination == HOSTING, self._seeds.take()))

    def play_linked(self, mode: "LinkedMode", seed: int, options: "Choices", link: "Link") -> None:
        self._routes.destination = ""  # the others would lose their game to a restart
        self._routes.make_room_for(mode)
        self._loader.collect()
        from core.screens.linked import LinkedPlay

        play = self._play(mode, seed, options, mode.start(seed, options), LinkedPlay)
        play.connect(link)
        self._shell.push(play)

    def reopen(self, destination: str, mode: "Mode | None") -> None:
        """After a restart. With the mode known, no menu need be loaded."""
        if mode is None:
            self._routes.show_main_menu(destination)
        elif destination in (HOSTING, JOINING):
            self.go_to_table(mode, destination)  # type: ignore[arg-type]
        elif destination == STORED_GAME and self._shell.save.has_game():
            self.continue_game(mode)
        else:
            from core.storage.leftovers import last_replay

            replay = last_replay(self._shell.save, None, self._routes.tape, mode)
            if destination == STORED_GAME or isinstance(replay, str):
                self._routes.show_main_menu(destination)
            else:
                self._routes.destination = destination
                routes, back_to = self._routes, RECORDS  # this module will have gone by then
                self.watch(replay, lambda: routes.show_main_menu(back_to), mode)

    def continue_game(self, known: "Mode | None" = None) -> None:
        from core.storage.leftovers import last_replay
        from core.storage.opening import open_game

        self._routes.destination = STORED_GAME
        shell = self._shell
        try:
            mode, seed, options, state, bookmark, is_filed = open_game(shell.save.game(), known)
            earlier = last_replay(shell.save, self._routes.recording, self._routes.tape, mode)
            self._routes.make_room_for(mode)
            rules = mode.start(seed, options)
            rules.restore(state)
            del state
            play = self._play(mode, seed, options, rules, Play)
            play.recording.resume(bookmark, None if isinstance(earlier, str) else earlier)
        except ValueError as error:
            from core.menus.unreadable import drop_unless_newer

            if drop_unless_newer(shell, error):
                self._routes.show_main_menu()
        else:
            play.count_in(is_filed)
            shell.push(play)

    def watch(
        self, replay: Replay, leave: "Callable[[], None]", mode: "Mode | None" = None
    ) -> None:
        if mode is None:
            from core.games.catalog import find

            mode = find(replay.mode)
        self._routes.make_room_for(mode)
        from core.storage.playback import match_for

        match = match_for(replay, mode)
        view = self._routes.view_of(mode, match.rules, self._shell.sound)
        from core.menus.watch import Watch

        self._shell.push(Watch(self._shell, mode, match, view, replay.frames, leave))

    def show_demo(self) -> None:
        from core.games.catalog import title_demo

        self._routes.destination = ""
        mode = title_demo(self._routes.demos)
        self._routes.make_room_for(mode)
        self._routes.demos += 1
        try:
            from core.menus.demo import Demo

            self._shell.push(Demo(self._shell, mode, self._routes.demos - 1))
        except MemoryError:  # a restart would keep the panel from ever blanking
            self._routes.show_title()
        self._routes.listen()

    def _play(
        self, mode: Mode, seed: int, options: "Choices", rules: Rules, kind: "type[Kind]"
    ) -> "Kind":
        shell = self._shell
        shell.save.prepare_for_play()  # before the tape is reused, and before a write could be felt
        self._routes.rules_alone = self._routes.rules_alone or self._loader.loaded()
        view = self._routes.view_of(mode, rules, shell.sound)
        seats = self._routes.seats_for(mode, rules, seed)
        self._routes.unstarted = []
        self._loader.keep_for(mode)
        self._routes.recording = Recording(mode.name, seed, options, self._routes.tape, rules.seats)
        return kind(
            shell, mode, Match(rules, seats, self._routes.recording), view, self._routes.recording
        )
