"""Where a screen can send the player. The Navigator does it; this is only for type checkers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from core.draw.view import View
    from core.games.game import Mode
    from core.games.linked_game import LinkedMode
    from core.link.lockstep import Link
    from core.options import Choices
    from core.play.rules import Rules
    from core.sound import Sound

    class Routes(Protocol):
        """Those that unload code are called through Shell.load()."""

        allows_upright: bool

        def show_title(self) -> None: ...

        def show_main_menu(self, destination: str = "") -> None: ...

        def start_game(self, mode: Mode, choices: Choices, seed: int | None = None) -> None: ...

        def go_to_table(self, mode: LinkedMode, destination: str) -> None: ...

        def play_linked(
            self, mode: LinkedMode, seed: int, options: Choices, link: Link
        ) -> None: ...

        def continue_game(self, known: Mode | None = None) -> None: ...

        def watch_last_game(self, known: Mode | None = None) -> None: ...

        def show_demo(self) -> None: ...

        def is_tight(self) -> bool: ...

        def prepare_to_load(self) -> list[str]: ...

        def keep_only(self, modules: list[str]) -> None: ...

        def shelve(self, play: Any) -> None:
            """Takes the Play screen: to import it here would make a circle."""

        def show_pause(self) -> None: ...

        def resume(self) -> None: ...

        def show_results(self) -> None: ...

        def show_link_menu(self, play: Any) -> None:
            """For a LinkedPlay."""

        def view_of(self, mode: Mode, rules: Rules, sound: Sound) -> View: ...
