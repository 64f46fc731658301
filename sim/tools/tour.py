"""A walk through every screen by the buttons: for the contact sheet, and the golden images."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from core.buttons import DOWN, FIVE, LEFT, RIGHT, START, UP, A, B
from core.controls import PAUSING_PRESS
from core.games.table.choices import EASY, HARD, MEDIUM
from core.games.table.race import session as race_session
from core.games.table.sackson import session as sackson_session
from core.menus.title import DEMO_AFTER
from core.storage.store import PROFILE, Store
from sim.tools.handset import Handset


@dataclass(frozen=True)
class Shot:
    name: str
    screen: type
    pixels: bytes
    orientation: int


def shots() -> Iterator[Shot]:
    for walk in (_classic, _menus, _modern, _sackson, _race, _five_buttons, _upright):
        for name, handset in walk():
            yield Shot(
                name, type(handset.app.shell.screen), handset.pixels, handset.app.orientation
            )


Walk = Iterator[tuple[str, Handset]]


def _until(done: Callable[[], object], act: Callable[[], object]) -> None:
    for _ in range(20_000):
        if done():
            return
        act()
    raise TimeoutError("The tour is stuck")


def _into_a_clear(handset: Handset, lines: int) -> Handset:
    game = handset.game
    _until(
        lambda: game.cleared >= lines and game.since_lock == game.BLANK_AT - 2,
        lambda: handset.autoplay(1),
    )
    return handset


def _with_a_stack(handset: Handset, rows: int) -> Handset:
    game = handset.game
    _until(lambda: game.grid.top <= game.HEIGHT - rows, lambda: handset.autoplay(1))
    _until(lambda: game.under_control, handset.run)
    return handset.tap(DOWN).run(12, DOWN).run(6)


def _lost(handset: Handset) -> Handset:
    _until(lambda: handset.game.over, lambda: handset.tap(UP))
    return handset


def _classic() -> Walk:
    handset = Handset()
    yield "title", handset
    yield "main-menu", handset.tap(A)
    yield "classic-setup", handset.tap(A)
    yield "classic", _with_a_stack(handset.tap(A).autoplay(1500), 5)
    yield "classic-clear", _into_a_clear(handset, 1)
    yield "pause", handset.tap(START)
    yield "classic-buttons", handset.pick("BUTTONS")
    yield "main-menu-continue", handset.tap(B).pick("MAIN MENU")
    yield "replace-game", handset.pick("CLASSIC").tap(A)
    yield "countdown", handset.tap(B, B).pick("CONTINUE").run(2)
    yield "curtain", _lost(handset).run(30)
    yield "initials", handset.run(80).settle()
    yield "results", handset.tap(A)
    yield "results-clears", handset.tap(A)
    yield "records", handset.tap(B).pick("RECORDS")
    yield "best-results", handset.pick("BEST RESULTS")
    yield "erase-results", handset.tap(B).pick("ERASE RESULTS")
    yield "replay", handset.tap(B).pick("WATCH LAST GAME")
    yield "replay-paused", handset.run(600).tap(A)
    handset.tap(A)
    _until(lambda: handset.screen == "ReplayEnd", handset.run)
    yield "replay-end", handset.settle()
    yield "b-type-setup", handset.tap(B, B).pick("CLASSIC").tap(RIGHT)
    yield "b-type", handset.point_at("HEIGHT").tap(RIGHT, RIGHT, RIGHT, A)
    handset.start("classic", level=9).game.score = 150_000
    yield "rocket", _lost(handset).run(32)


def _menus() -> Walk:
    yield "demo", Handset().run(DEMO_AFTER + 30)
    handset = Handset().tap(A)
    yield "settings", handset.pick("SETTINGS")
    yield "falling-settings", handset.pick("FALLING GAME")
    yield "test-card", handset.tap(B).pick("TEST CARD").run(1, LEFT | A)
    damaged = Store()
    damaged.write(PROFILE, b"?")
    yield "notice", Handset(damaged).run()


def _modern() -> Walk:
    handset = Handset().tap(A)
    yield "modern-setup", handset.pick("MODERN")
    yield "marathon", _into_a_clear(handset.tap(A).autoplay(600), 4)
    yield "modern-buttons", handset.tap(START).pick("BUTTONS")
    yield "ultra", _with_a_stack(handset.start("ultra").autoplay(600), 6)
    yield "sprint", _with_a_stack(handset.start("sprint").autoplay(600), 3)
    yield "sprint-results", handset.autoplay(3000).run(110).settle().tap(A)
    yield "sprint-results-clears", handset.tap(A)
    yield "versus", _threatened(handset)
    yield "versus-results", _lost(handset).run(110).settle().tap(A)
    yield "against-the-bots", handset.tap(B).pick("RECORDS", "AGAINST THE BOTS")


def _threatened(handset: Handset) -> Handset:
    handset.start("versus", strength=4).autoplay(150)
    _until(lambda: handset.game.incoming >= 3, handset.run)
    return handset.run(10)


def _lesson(handset: Handset, game: str) -> Walk:
    yield f"{game}-setup", handset.tap(A).pick(game.upper())
    handset.pick("HOW TO PLAY")
    page = 0
    while handset.screen == "Lesson":
        page += 1
        yield f"{game}-lesson-{page}", handset
        handset.tap(A)


def _sackson() -> Walk:
    handset = Handset()
    yield from _lesson(handset, "sackson")
    game = handset.start("sackson", 4, seat3=HARD, seat4=EASY).game

    def wait_for(*phases: int) -> Handset:
        _until(lambda: game.phase in phases, handset.run)
        return handset.run(20)

    def take_the_hint() -> Handset:
        wait_for(sackson_session.CHOOSING)
        _until(lambda: game.focus == sackson_session.HINT_SLOT, lambda: handset.tap(RIGHT))
        handset.tap(A)
        return wait_for(sackson_session.PLACING)

    for _ in range(9):
        take_the_hint().tap(A)
    yield "sackson-choosing", wait_for(sackson_session.CHOOSING)
    yield "sackson-undo", handset.tap(B).run(20)
    handset.tap(B)
    yield "sackson-placing", take_the_hint()
    yield "sackson-refused", handset.tap(UP, UP, UP, A).run(20)
    yield "sackson-buttons", handset.tap(START).pick("BUTTONS")
    handset.tap(B, B, DOWN, DOWN, DOWN, A)
    _until(lambda: game.actor and game.phase == sackson_session.SHOWING, handset.run)
    yield "sackson-bot-took", handset.run(20)
    _until(lambda: game.phase == sackson_session.ENDED, lambda: handset.tap(A))
    yield "sackson-ended", handset.run(20)
    _until(lambda: handset.screen == "Results", lambda: handset.tap(A))
    yield "sackson-results", handset


def _race() -> Walk:
    handset = Handset()
    yield from _lesson(handset, "race")
    game = handset.start("race", 2, seat3=MEDIUM, seat4=HARD).run(95).game

    def grab() -> Handset:
        _until(lambda: game.phase == race_session.PLACING, lambda: handset.tap(A))
        return handset

    for sideways in (LEFT, RIGHT, LEFT):
        grab().tap(sideways, sideways).run(90, DOWN).tap(A)
    yield "race", grab().run(20)
    yield "race-buttons", handset.tap(START).pick("BUTTONS")
    handset.tap(B, B)
    _until(lambda: handset.screen == "Results", lambda: handset.tap(B))
    yield "race-results", handset


def _five_buttons() -> Walk:
    handset = Handset(buttons=FIVE).tap(A)
    yield "five-setup", handset.pick("MODERN")
    yield "five-marathon", handset.tap(A)
    yield "five-buttons", handset.run(PAUSING_PRESS + 1, A).run().settle().pick("BUTTONS")
    yield "five-sackson", handset.start("sackson", 2).run(60).tap(A).run(20)


def _upright() -> Walk:
    handset = Handset(settings={"upright": 1})
    yield "upright-classic", _with_a_stack(handset.start("classic").autoplay(1500), 5)
    yield "upright-marathon", _into_a_clear(handset.start("marathon").autoplay(600), 4)
    yield "upright-sprint", _with_a_stack(handset.start("sprint").autoplay(600), 3)
    yield "upright-versus", _threatened(handset)
    yield "upright-pause", handset.tap(START)
    yield "upright-buttons", handset.pick("BUTTONS")
    yield "upright-initials", _lost(handset.tap(B, B)).run(110).settle()
    yield "upright-results", handset.tap(A)
