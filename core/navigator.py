"""Takes the player between the menus and the games, and loads the code for each."""

from core.draw.view import View
from core.games.game import Mode
from core.loader import ROOM_FOR_MENUS, ROOM_TO_LOAD, ROOM_TO_PLAY, Loader
from core.options import UPRIGHT
from core.play.rules import Rules
from core.screens.play import Play
from core.screens.shell import MAIN_MENU, PAUSED_GAME, REOPEN, STORED_GAME, Shell
from core.screens.shelved import Shelved
from core.seeds import Seeds
from core.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.games.linked_game import LinkedMode
    from core.launcher import Launcher
    from core.link.lockstep import Link
    from core.options import Choices
    from core.screens.linked import LinkedPlay
    from core.storage.replay import Replay


class Navigator:
    """See Routes. A Launcher loads a game's rules, and resume() the rest.

    Each screen is imported only when it is wanted.
    """

    def __init__(self, shell: Shell, seeds: Seeds, loader: Loader) -> None:
        self.allows_upright = True  # a host that cannot show such a picture clears this
        self._shell = shell
        self._seeds = seeds
        self._loader = loader
        self._demos = 0

    def show_title(self) -> None:
        self._loader.come_back_to("")
        self._shell.clear_screens()
        self._loader.switch_to(None)
        from core.menus.title import Title

        self._shell.push(Title(self._shell))
        self._listen()

    def show_main_menu(self, destination: str = "") -> None:
        """And on from there, to any destination."""
        if self._loader.mode is None and len(self._shell.stack) == 1:  # at the title
            self._loader.collect()
        else:
            self.show_title()
        self._loader.come_back_to(destination or MAIN_MENU)
        self._loader.require(ROOM_TO_LOAD)
        self._loader.come_back_to(MAIN_MENU)
        from core.menus.main_menu import MainMenu

        menu = MainMenu(self._shell)
        self._shell.push(menu)
        menu.open(destination)

    def show_demo(self) -> None:
        self._demos += 1
        self._launcher().show_demo(self._demos - 1)
        self._listen()

    def start_game(self, mode: Mode, choices: "Choices", seed: "int | None" = None) -> None:
        """Each step is left to the App, since calling it from here would take more stack."""
        shell, launcher = self._shell, self._launcher()
        first = launcher.replace_game if shell.save.has_game() else launcher.start_game
        shell.load_silently(first, mode, choices, self._seeds.take() if seed is None else seed)

    def continue_game(self, known: "Mode | None" = None) -> None:
        self._launcher().continue_game(known)
        self.resume()

    def watch(self, replay: "Replay", leave: "Callable[[], None]") -> None:
        self._launcher().watch(replay, leave)

    def watch_last_game(self, known: "Mode | None" = None) -> None:
        self._launcher().watch_last_game(known)

    def go_to_table(self, mode: "LinkedMode", destination: str) -> None:
        """It loads the game first: once that has begun, it would be too late to restart."""
        self._launcher().try_linked(mode, destination)
        self.resume()
        self._shell.clear_screens()
        if self.is_tight():
            self._loader.require(ROOM_FOR_MENUS)
            self._loader.keep_only_rules()
        from core.menus.gathering import Gathering

        self._shell.push(Gathering(self._shell, mode, destination, self._seeds.take()))

    def play_linked(self, mode: "LinkedMode", seed: int, options: "Choices", link: "Link") -> None:
        self._launcher().start_linked(mode, seed, options, link)
        self._shell.load_silently(self.resume)

    def resume(self) -> None:
        """Lets the launcher or the pause menu go, and loads whatever is shelved."""
        shell, loader = self._shell, self._loader
        play = shell.screen
        if isinstance(play, Play) and isinstance(play.view, Shelved):
            loader.switch_to(play.mode)
            if not loader.has_view():
                loader.require(ROOM_TO_LOAD)
            if play.shelves_seats:
                play.fill_seats()
            play.show(self.view_of(play.mode, play.rules, shell.sound))
            loader.keep()
            play.has_room_to_store = loader.has_free(ROOM_TO_PLAY)
            if not play.has_room_to_store:
                loader.require(ROOM_TO_PLAY)
            loader.unstarted = []
        loader.reserve()

    def view_of(self, mode: Mode, rules: Rules, sound: Sound) -> View:
        settings = self._shell.settings
        view = mode.view(rules, self._shell.canvas, sound, settings)
        if view.has_upright and self.allows_upright:
            view.orientation = UPRIGHT.read(settings)
        return view

    def is_tight(self) -> bool:
        return self._loader.is_tight()

    def prepare_to_load(self) -> list[str]:
        """In the menus, before a large load. Gives the modules so far, for keep_only()."""
        self._loader.collect()
        return self._loader.loaded()

    def keep_only(self, modules: list[str]) -> None:
        self._loader.keep_only(modules)
        self._listen()  # afresh, since the cable's code may have gone too

    def shelve(self, play: Play) -> None:
        """If memory is tight, unloads a game's view and bots, to make room for a menu."""
        if self.is_tight() and not isinstance(play.view, Shelved):
            # A view that is not yet painted is small, and leaves room to load its report.
            play.view = self.view_of(play.mode, play.rules, self._shell.sound)
            play.view = Shelved(play.view, play.rules.over)
            if play.shelves_seats:
                play.empty_seats()
            self._loader.keep_only_rules()

    def show_pause(self) -> None:
        from core.menus.pause import Pause

        self._shell.push(Pause(self._shell))

    def show_results(self) -> None:
        from core.menus.results import Results

        self._shell.replace(Results(self._shell))

    def show_link_menu(self, play: "LinkedPlay") -> None:
        """Its results, once it has them; until then, why it has stopped."""
        if play.ended_for:
            from core.menus.link_results import LinkResults

            self._shell.replace(LinkResults(play))
        else:
            from core.menus.link_pause import LinkPause

            self._shell.push(LinkPause(play))

    def note_way_back(self) -> None:
        """Before a restart: lets go of all code, and stores where to come back to."""
        shell, loader = self._shell, self._loader
        mode, destination = loader.mode, loader.destination
        play = shell.stack[0] if shell.stack else None
        try:
            if destination == STORED_GAME and isinstance(play, Play) and loader.has_switched():
                if (shell.painted or shell.screen is not play) and not play.rules.over:
                    destination = PAUSED_GAME
                play.match.finish()
                play.keep(False)  # even one that is over, so that its results are still shown
            else:
                shell.screen.interrupt()
        except MemoryError:
            pass  # the game is then as it was last stored
        shell.clear_screens()
        loader.switch_to(None)
        if loader.unstarted:
            shell.save.keep_game(loader.unstarted)
        if mode and destination:
            destination += f",{type(mode).__module__.rpartition('.')[0]},{mode.name}"
        if destination:
            shell.settings[REOPEN] = destination

    def _launcher(self) -> "Launcher":
        from core.launcher import Launcher

        return Launcher(self._shell, self._loader)

    def _listen(self) -> None:
        if self._shell.cable:
            from core.menus.bell import Bell

            self._shell.line = Bell(self._shell)
