"""What is done with the emulated handheld in each kind of case."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.games.falling.classic.rules import TOP_LEVEL
from core.games.falling.events import SHIFTED
from core.games.table.sackson import session as sackson_session
from core.menus.demo import Demo
from sim.tools.bench import bombs, hands
from sim.tools.bench.case import (
    EMPTY,
    MENUS,
    PIT,
    PIT_SETUPS,
    BenchError,
    Case,
    Figures,
    game_of,
    is_falling,
)
from sim.tools.bench.rig import FRAME, Rig
from sim.tools.bench.saves import saves_for
from sim.tools.bench.stopwatch import Stopwatch, enter, spread

_ORDINARY_PACE = 1 / 3
_HURRIED_PACE = 0.05
_LOOKING_SECONDS = 0.25  # at each menu, before the next press
_TAPS = 20
_SHORT_TAP = 0.005
_BOUNCING_TAPS = ((0.005, 0.002), (0.04, 0.005))  # seconds held, and seconds of chatter
_WHOLE_GAME = 99  # turns


def measure(case: Case) -> Figures:
    rig = Rig(case, saves_for(case, TOP_LEVEL if case.scenario == "level-20" else None))
    with rig.board:
        return SCENARIOS[case.scenario](rig)


def _ordinary(rig: Rig) -> Figures:
    """From a first power-on, at three presses a second."""
    figures = {"title": 1000 * rig.title_at} | _begin(rig)
    watch = Stopwatch(rig, _ORDINARY_PACE)
    hands.play_falling(watch, 3 if rig.case.quick else 10)
    return figures | watch.stop() | rig.heap()


def _taps(rig: Rig) -> Figures:
    _begin(rig)
    short = [_shifts_from_a_tap(rig, number, _SHORT_TAP, 0) for number in range(_TAPS)]
    bouncing = [_shifts_from_a_tap(rig, n, *_BOUNCING_TAPS[n // 2 % 2]) for n in range(_TAPS)]
    rig.settle()
    return {
        "short taps lost": short.count(0),
        "bouncing taps wrong": _TAPS - bouncing.count(1),
    }


def _shifts_from_a_tap(rig: Rig, number: int, seconds: float, bounce: float) -> int:
    first = len(rig.frames)
    rig.start_tap((LEFT, RIGHT)[number % 2], seconds, bounce)
    rig.run(0.15)
    return sum(bool(frame.events & SHIFTED) for frame in rig.frames[first:])


def _top_level(rig: Rig) -> Figures:
    _begin(rig)
    rig.tones.clear()
    watch = Stopwatch(rig, _HURRIED_PACE)
    hands.play_falling(watch, 6, fidgets=False)
    if not (rig.game.clears[3] and rig.game.level == TOP_LEVEL and len(rig.tones) > 3):
        raise BenchError("the game had no four-line clear at level 20, or no music")
    figures = watch.stop()
    rig.settle()
    return figures


def _play(rig: Rig) -> Figures:
    if rig.case.mode == MENUS:
        return _menus(rig)
    if rig.case.mode == PIT:
        return _pit(rig)
    figures = _begin(rig)
    watch = Stopwatch(rig)
    if is_falling(rig.case.mode):
        hands.play_falling(watch, 2 if rig.case.quick else 4)
    elif rig.case.mode == "race":
        hands.play_race(watch, 2)
    else:
        hands.play_sackson(watch, 1)
    return figures | watch.stop() | rig.heap()


def _pit(rig: Rig) -> Figures:
    """In a set-up's own scenario, until a layer has cleared."""
    figures = _begin(rig)
    watch = Stopwatch(rig, to_the_end=True)
    hands.play_pit(watch, 2 if rig.case.quick else 4)
    while rig.case.scenario in PIT_SETUPS and not (
        rig.case.quick or rig.game.cleared or rig.game.over
    ):
        hands.play_pit(watch, 1)
    return figures | watch.stop() | rig.heap()


def _chain(rig: Rig) -> Figures:
    """From the piece that sets off a long chain to the one after it."""
    _begin(rig)
    watch = Stopwatch(rig)
    hands.play_falling(watch, 1, fidgets=False)
    if rig.game.longest_chain < bombs.LONG_CHAIN:
        raise BenchError("the piece set off no long chain")
    figures = watch.stop() | {"blasts": rig.game.longest_chain}
    rig.settle()
    return figures


def _menus(rig: Rig) -> Figures:
    """Opens each line of the main menu. Entering is timed for the slowest."""
    rig.run(2 * _LOOKING_SECONDS)
    watch = Stopwatch(rig)
    entering = [enter(rig, A)]
    for _ in _menu(rig).rows:
        entering.append(enter(rig, A))
        for button in (DOWN, DOWN, UP):
            watch.press(button, "cursor")
        entering.append(enter(rig, B))
        watch.press(DOWN, "cursor")
    return {"enter": max(entering)} | watch.stop() | rig.heap()


def _hard_moves(rig: Rig) -> Figures:
    """A whole game of Sackson against three hard bots."""
    _begin(rig)
    watch = Stopwatch(rig)
    hands.play_sackson(watch, 2 if rig.case.quick else _WHOLE_GAME)
    figures = watch.stop()
    phases = [next(run) for _, run in groupby(rig.frames[watch.first :], lambda f: f.phase)]
    seconds = [
        following.tick.time - frame.tick.time
        for frame, following in zip(phases, phases[1:], strict=False)
        if frame.phase == sackson_session.THINKING
    ]
    return figures | spread("hard move", seconds) | rig.heap()


def _bot_sprint(rig: Rig) -> Figures:
    """The first demo that the title plays, when it is left alone."""
    rig.run_until(lambda: isinstance(rig.app.shell.screen, Demo) and rig.game.frames)
    game, began = rig.game, rig.board.now
    watch = Stopwatch(rig)
    rig.run_until(lambda: game.over, limit=60)
    if not (game.timed and game.won):
        raise BenchError("the first demo is not a Sprint that the bot finishes")
    figures = {"sprint": rig.board.now - began} | watch.stop()
    rig.settle()
    return figures


def _begin(rig: Rig) -> Figures:
    """Goes from the title into the case's game: a new one, or else the stored one."""
    rig.run(2 * _LOOKING_SECONDS)
    enter(rig, A)
    if rig.case.well == EMPTY:
        title = game_of(rig.case.mode).title
        while _menu(rig).rows[_menu(rig).cursor] != title:
            rig.tap(DOWN)
        enter(rig, A)
        if game_of(rig.case.mode).lesson:  # it is offered first
            enter(rig, A)
            rig.tap(DOWN)
    rig.run(_LOOKING_SECONDS)
    entering = enter(rig, A)
    screen: Any = rig.app.shell.screen
    if rig.game is None or screen.mode.name != rig.case.mode:
        raise BenchError("the menus did not lead to the game")
    rig.run_until(lambda: not screen.countdown)
    rig.run(2 * FRAME)
    return {"enter": entering}


def _menu(rig: Rig) -> Any:
    return rig.app.shell.screen


SCENARIOS: dict[str, Callable[[Rig], Figures]] = {
    "ordinary": _ordinary,
    "taps": _taps,
    "level-20": _top_level,
    "play": _play,
    "chain": _chain,
    "hard-moves": _hard_moves,
    "bot-sprint": _bot_sprint,
} | dict.fromkeys(PIT_SETUPS, _pit)
