"""Takes the player between the menus and the games, and loads the code for each."""

from core.draw.view import View
from core.games.game import Mode
from core.loader import Loader
from core.options import UPRIGHT
from core.play.match import Match
from core.play.rules import Rules
from core.screens.play import Play
from core.screens.shell import HOSTING, JOINING, RECORDS, STORED_GAME, Shell
from core.screens.shelved import Shelved
from core.seeds import Seeds
from core.sound import Sound
from core.storage.record import pairs
from core.storage.replay import Recording, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from core.games.linked_game import LinkedMode
    from core.link.lockstep import Link
    from core.options import Choices
    from core.play.seats import Seat
    from core.screens.linked import LinkedPlay

    Kind = TypeVar("Kind", bound=Play)


class Navigator:
    """See Routes. It imports a screen only when that is wanted."""

    def __init__(self, shell: Shell, seeds: Seeds, loader: Loader, tape: bytearray) -> None:
        self.recording: Recording | None = None  # of the latest game since power-on
        self.allows_upright = True  # a host that cannot show such a picture clears this
        self.destination = ""  # what was last loaded, as show_main_menu() takes it
        self.tape = tape
        self._shell = shell
        self._seeds = seeds
        self._loader = loader
        self._demos = 0
        self._unstarted: list[object] = []  # a new game that is loading, as a stored game
        self._bots: list[str] = []  # the modules that were loaded for the opponents
        self._rules_alone: list[str] = []  # all that were loaded before the view

    def show_title(self) -> None:
        self.destination = ""
        self._unstarted = []
        self._make_room_for(None)
        from core.menus.title import Title

        self._shell.push(Title(self._shell))
        self._listen()

    def show_main_menu(self, destination: str = "") -> None:
        """And on from there, to any destination."""
        self.show_title()
        self.destination = _MAIN_MENU
        from core.menus.main_menu import MainMenu

        menu = MainMenu(self._shell)
        self._shell.push(menu)
        menu.open(destination)

    def start_game(self, mode: Mode, choices: "Choices", seed: "int | None" = None) -> None:
        self.destination = STORED_GAME
        save = self._shell.save
        save.keep_settings()
        if save.has_game():
            from core.storage.leftovers import file_stored_game

            file_stored_game(save)
        save.keep_game([])
        seed = self._seeds.take() if seed is None else seed
        options = mode.completed(choices)
        self._unstarted = [mode.name, seed, pairs(options), [], ["frames", 0], False]
        self._make_room_for(mode)
        self._shell.push(self._play(mode, seed, options, mode.start(seed, options), Play))

    def go_to_table(self, mode: "LinkedMode", destination: str) -> None:
        """Loads the game, and then goes on to HOSTING or JOINING a table."""
        self.destination = destination
        self._shell.save.keep_settings()
        self._make_room_for(mode)
        import core.menus.link_pause  # noqa: F401 - it stays with the game
        from core.screens.linked import LinkedPlay

        options = mode.completed(self._shell.settings, mode.prefix)
        self._play(mode, 0, options, mode.start(0, options), LinkedPlay)
        if self._loader.has_leftovers() and self._loader.is_tight():
            self._loader.is_refusing = True  # once play has begun, it would be too late to restart
            return
        self._unload_view([])
        from core.menus.gathering import Gathering

        self._shell.push(Gathering(self._shell, mode, destination == HOSTING, self._seeds.take()))

    def play_linked(self, mode: "LinkedMode", seed: int, options: "Choices", link: "Link") -> None:
        self.destination = ""  # the others would lose their game to a restart
        self._make_room_for(mode)
        self._loader.collect()
        from core.screens.linked import LinkedPlay

        play = self._play(mode, seed, options, mode.start(seed, options), LinkedPlay)
        play.connect(link)
        self._shell.push(play)

    def leave(self) -> str:
        """Before a restart: lets go of all code, and gives the destination to come back to."""
        self._make_room_for(None)
        if self._unstarted:
            self._shell.save.keep_game(self._unstarted)
        return self.destination

    def reopen(self, destination: str, mode: "Mode | None") -> None:
        """After a restart. With the mode known, no menu need be loaded."""
        if mode is None:
            self.show_main_menu(destination)
        elif destination in (HOSTING, JOINING):
            self.go_to_table(mode, destination)  # type: ignore[arg-type]
        elif destination == STORED_GAME and self._shell.save.has_game():
            self.continue_game(mode)
        else:
            from core.storage.leftovers import last_replay

            replay = last_replay(self._shell.save, None, self.tape, mode)
            if destination == STORED_GAME or isinstance(replay, str):
                self.show_main_menu(destination)
            else:
                self.destination = destination
                self.watch(replay, lambda: self.show_main_menu(RECORDS), mode)

    def continue_game(self, known: "Mode | None" = None) -> None:
        from core.storage.leftovers import last_replay
        from core.storage.opening import open_game

        self.destination = STORED_GAME
        shell = self._shell
        try:
            mode, seed, options, state, bookmark, is_filed = open_game(shell.save.game(), known)
            earlier = last_replay(shell.save, self.recording, self.tape, mode)
            self._make_room_for(mode)
            rules = mode.start(seed, options)
            rules.restore(state)
            del state
            play = self._play(mode, seed, options, rules, Play)
            play.recording.resume(bookmark, None if isinstance(earlier, str) else earlier)
        except ValueError as error:
            from core.menus.unreadable import drop_unless_newer

            if drop_unless_newer(shell, error):
                self.show_main_menu()
        else:
            play.count_in(is_filed)
            shell.push(play)

    def watch(
        self, replay: Replay, leave: "Callable[[], None]", mode: "Mode | None" = None
    ) -> None:
        if mode is None:
            from core.games.catalog import find

            mode = find(replay.mode)
        self._make_room_for(mode)
        from core.storage.playback import match_for

        match = match_for(replay, mode)
        view = self.view_of(mode, match.rules, self._shell.sound)
        from core.menus.watch import Watch

        self._shell.push(Watch(self._shell, mode, match, view, replay.frames, leave))

    def show_demo(self) -> None:
        from core.games.catalog import title_demo

        self.destination = ""
        mode = title_demo(self._demos)
        self._make_room_for(mode)
        self._demos += 1
        try:
            from core.menus.demo import Demo

            self._shell.push(Demo(self._shell, mode, self._demos - 1))
        except MemoryError:  # a restart would keep the panel from ever blanking
            self.show_title()
        self._listen()

    def dismiss_bots(self, match: Match) -> bool:
        """Only if memory is tight, which it says. They think afresh when they come back."""
        is_tight = self._loader.is_tight()
        if is_tight:
            match.seats[1:] = []
            self._loader.unload(self._bots)
        return is_tight

    def shelve(self, play: Play) -> None:
        """If memory is tight, unloads all of a game but its rules, to make room for a menu."""
        if self.dismiss_bots(play.match):
            play.view = Shelved(play.view, play.rules.over)
            play.match.seats.clear()
            self._loader.unload_all_but(self._rules_alone)
            self._loader.note_leftovers()

    def resume(self) -> None:
        """After the pause menu: brings back whatever was shelved."""
        play = self._shell.screen
        if isinstance(play, Play) and isinstance(play.view, Shelved):
            self._loader.unload_all_but(self._rules_alone)
            view = self.view_of(play.mode, play.rules, self._shell.sound)
            view.shows_legend = play.view.shows_legend
            play.match.seats[:] = self._seats(play.mode, play.rules, play.recording.seed)
            play.view = view

    def show_pause(self) -> None:
        from core.menus.pause import Pause

        self._shell.push(Pause(self._shell))

    def show_results(self) -> None:
        from core.menus.results import Results

        self._shell.replace(Results(self._shell))

    def show_link_menu(self, play: "LinkedPlay") -> None:
        """Its results, once it has them; until then, why it has stopped."""
        if not play.ended_for:
            from core.menus.link_pause import LinkPause

            self._shell.push(LinkPause(play))
            return
        report = play.view.report()
        del play.view, play.match  # a board needs the room
        self._unload_view([])
        from core.menus.link_results import LinkResults

        self._shell.replace(LinkResults(play, report))

    def load_stand_in(self, play: "LinkedPlay") -> None:
        """Gets ready to give a seat to a bot. If memory is tight, the view makes way meanwhile."""
        shell = self._shell
        mode, rules, seed, seats = play.mode, play.rules, play.recording.seed, play.match.seats
        del play.view
        self._unload_view(self._bots)
        from core.link.takeover import Takeover

        Takeover(play.link, lambda player: mode.seat_bot(rules, seed, seats, player))
        mode.seat_bot(rules, seed, list(seats), rules.player)  # loads it now, and not in play
        self._rules_alone = self._loader.loaded()
        seats[0] = mode.person(rules, shell.controls, shell.settings)
        play.view = self.view_of(mode, rules, shell.sound)

    def view_of(self, mode: Mode, rules: Rules, sound: Sound) -> View:
        settings = self._shell.settings
        view = mode.view(rules, self._shell.canvas, sound, settings)
        if view.has_upright and self.allows_upright:
            view.orientation = UPRIGHT.read(settings)
        return view

    def _unload_view(self, kept: list[str]) -> None:
        """Makes room beside a linked game's rules, if memory is tight."""
        if self._loader.is_tight():
            self._loader.unload_all_but(self._rules_alone + kept)

    def _listen(self) -> None:
        if self._shell.cable:
            from core.menus.bell import Bell

            self._shell.line = Bell(self._shell)

    def _seats(self, mode: Mode, rules: Rules, seed: int) -> "list[Seat]":
        person = mode.person(rules, self._shell.controls, self._shell.settings)
        before = self._loader.loaded()
        bots = mode.opponents(rules, seed)
        # For the same mode again they are loaded already, and the list stays as it is.
        self._bots = [name for name in self._loader.loaded() if name not in before] or self._bots
        return [person] + bots

    def _make_room_for(self, mode: "Mode | None") -> None:
        self._shell.clear_screens()
        if mode is not self._loader.mode:
            self._bots = self._rules_alone = []
        self._loader.make_room_for(mode)

    def _play(
        self, mode: Mode, seed: int, options: "Choices", rules: Rules, kind: "type[Kind]"
    ) -> "Kind":
        shell = self._shell
        shell.save.prepare_for_play()  # before the tape is reused, and before a write could be felt
        self._rules_alone = self._rules_alone or self._loader.loaded()
        view = self.view_of(mode, rules, shell.sound)
        seats = self._seats(mode, rules, seed)
        self._unstarted = []
        self._loader.keep_for(mode)
        self.recording = Recording(mode.name, seed, options, self.tape, rules.seats)
        return kind(shell, mode, Match(rules, seats, self.recording), view, self.recording)
