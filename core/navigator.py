"""Takes the player between the menus and the games, and loads the code for each."""

from core.draw.view import View
from core.games.game import Mode
from core.loader import Loader
from core.options import UPRIGHT
from core.play.rules import Rules
from core.screens.play import Play
from core.screens.shell import MAIN_MENU, Shell
from core.screens.shelved import Shelved
from core.seeds import Seeds
from core.sound import Sound
from core.storage.replay import Recording, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.games.linked_game import LinkedMode
    from core.launcher import Launcher
    from core.link.lockstep import Link
    from core.options import Choices
    from core.play.seats import Seat
    from core.screens.linked import LinkedPlay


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
        self.demos = 0
        self.unstarted: list[object] = []  # a new game that is loading, as a stored game
        self._bots: list[str] = []  # the modules that were loaded for the opponents
        self.rules_alone: list[str] = []  # all that were loaded before the view

    def show_title(self) -> None:
        self.destination = ""
        self.unstarted = []
        self.make_room_for(None)
        from core.menus.title import Title

        self._shell.push(Title(self._shell))
        self.listen()

    def show_main_menu(self, destination: str = "") -> None:
        """And on from there, to any destination."""
        self.show_title()
        self.destination = MAIN_MENU
        from core.menus.main_menu import MainMenu

        menu = MainMenu(self._shell)
        self._shell.push(menu)
        menu.open(destination)

    def start_game(self, mode: Mode, choices: "Choices", seed: "int | None" = None) -> None:
        self.launcher().start_game(mode, choices, seed)

    def continue_game(self) -> None:
        self.launcher().continue_game()

    def watch(self, replay: Replay, leave: "Callable[[], None]") -> None:
        self.launcher().watch(replay, leave)

    def show_demo(self) -> None:
        self.launcher().show_demo()

    def go_to_table(self, mode: "LinkedMode", destination: str) -> None:
        self.launcher().go_to_table(mode, destination)

    def play_linked(self, mode: "LinkedMode", seed: int, options: "Choices", link: "Link") -> None:
        self.launcher().play_linked(mode, seed, options, link)

    def launcher(self) -> "Launcher":
        from core.launcher import Launcher

        self._loader.in_use = Launcher.__module__
        return Launcher(self._shell, self._seeds, self._loader)

    def leave(self) -> str:
        """Before a restart: lets go of all code, and gives the destination to come back to."""
        self.make_room_for(None)
        if self.unstarted:
            self._shell.save.keep_game(self.unstarted)
        return self.destination

    def is_tight(self) -> bool:
        return self._loader.is_tight()

    def shelve(self, play: Play) -> None:
        """If memory is tight, unloads all of a game but its rules, to make room for a menu."""
        if self.is_tight():
            play.match.seats[1:] = []  # the bots go first, and think afresh when they come back
            self._loader.unload(self._bots)
            play.view = Shelved(play.view, play.rules.over)
            play.match.seats.clear()
            self._loader.unload_all_but(self.rules_alone)
            self._loader.note_leftovers()

    def resume(self) -> None:
        """After the pause menu: brings back whatever was shelved."""
        play = self._shell.screen
        if isinstance(play, Play) and isinstance(play.view, Shelved):
            self._loader.unload_all_but(self.rules_alone)
            view = self.view_of(play.mode, play.rules, self._shell.sound)
            view.shows_legend = play.view.shows_legend
            play.match.seats[:] = self.seats_for(play.mode, play.rules, play.recording.seed)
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
        play.view = Shelved(play.view, True)
        play.match.seats.clear()
        self.unload_view([])
        from core.menus.link_results import LinkResults

        self._shell.replace(LinkResults(play))

    def load_stand_in(self, play: "LinkedPlay") -> None:
        """Gets ready to give a seat to a bot. If memory is tight, the view makes way meanwhile."""
        shell = self._shell
        mode, rules, seed, seats = play.mode, play.rules, play.recording.seed, play.match.seats
        play.view = Shelved(play.view, False)
        self.unload_view(self._bots)
        from core.link.takeover import Takeover

        Takeover(play.link, lambda player: mode.seat_bot(rules, seed, seats, player))
        mode.seat_bot(rules, seed, list(seats), rules.player)  # loads it now, and not in play
        self.rules_alone = self._loader.loaded()
        seats[0] = mode.person(rules, shell.controls, shell.settings)
        play.view = self.view_of(mode, rules, shell.sound)

    def unload_view(self, kept: list[str]) -> None:
        """Makes room beside a linked game's rules, if memory is tight."""
        if self._loader.is_tight():
            self._loader.unload_all_but(self.rules_alone + kept)

    def view_of(self, mode: Mode, rules: Rules, sound: Sound) -> View:
        settings = self._shell.settings
        view = mode.view(rules, self._shell.canvas, sound, settings)
        if view.has_upright and self.allows_upright:
            view.orientation = UPRIGHT.read(settings)
        return view

    def listen(self) -> None:
        if self._shell.cable:
            from core.menus.bell import Bell

            self._shell.line = Bell(self._shell)

    def seats_for(self, mode: Mode, rules: Rules, seed: int) -> "list[Seat]":
        person = mode.person(rules, self._shell.controls, self._shell.settings)
        before = self._loader.loaded()
        bots = mode.opponents(rules, seed)
        # For the same mode again they are loaded already, and the list stays as it is.
        self._bots = [name for name in self._loader.loaded() if name not in before] or self._bots
        return [person] + bots

    def make_room_for(self, mode: "Mode | None") -> None:
        self._shell.clear_screens()
        if mode is not self._loader.mode:
            self._bots = self.rules_alone = []
        self._loader.make_room_for(mode)
