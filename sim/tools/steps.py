"""What the walks of the tour have in common."""

from collections.abc import Callable, Iterator

from core.buttons import DOWN, UP, A, B
from sim.tools.handset import Handset

Walk = Iterator[tuple[str, Handset]]


def until(done: Callable[[], object], act: Callable[[], object]) -> None:
    for _ in range(20_000):
        if done():
            return
        act()
    raise TimeoutError("The tour is stuck")


def into_a_clear(handset: Handset, lines: int) -> Handset:
    game = handset.game
    until(
        lambda: game.cleared >= lines and game.since_lock == game.BLANK_AT - 2,
        lambda: handset.autoplay(1),
    )
    return handset


def with_a_stack(handset: Handset, rows: int) -> Handset:
    game = handset.game
    until(lambda: game.grid.top <= game.HEIGHT - rows, lambda: handset.autoplay(1))
    until(lambda: game.under_control, handset.run)
    return handset.tap(DOWN).run(12, DOWN).run(6)


def lost(handset: Handset) -> Handset:
    until(lambda: handset.game.over, lambda: handset.tap(UP))
    return handset


def at_the_results(handset: Handset) -> Handset:
    until(lambda: handset.screen == "Results", handset.run)
    return handset.settle()


def to_main_menu(handset: Handset) -> Handset:
    """From the results, past any initials."""
    until(lambda: handset.screen == "MainMenu", lambda: handset.tap(B))
    return handset


def threatened(handset: Handset) -> Handset:
    handset.start("versus", strength=4).autoplay(150)
    until(lambda: handset.game.incoming >= 3, handset.run)
    return handset.run(10)


def lesson(handset: Handset, game: str) -> Walk:
    yield f"{game}-setup", handset.tap(A).pick(game.upper())
    handset.pick("HOW TO PLAY")
    page = 0
    while handset.screen == "Lesson":
        page += 1
        yield f"{game}-lesson-{page}", handset
        handset.tap(A)
