"""Sackson and Race."""

from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from core.games.table.choices import EASY, HARD, MEDIUM
from core.games.table.race import session as race_session
from core.games.table.sackson import session as sackson_session
from sim.tools.handset import Handset
from sim.tools.steps import Walk, lesson, until


def _sackson() -> Walk:
    handset = Handset()
    yield from lesson(handset, "sackson")
    game = handset.start("sackson", 4, seat3=HARD, seat4=EASY).game

    def wait_for(*phases: int) -> Handset:
        until(lambda: game.phase in phases, handset.run)
        return handset.run(20)

    def take_the_hint() -> Handset:
        wait_for(sackson_session.CHOOSING)
        until(lambda: game.focus == sackson_session.HINT_SLOT, lambda: handset.tap(RIGHT))
        handset.tap(A)
        return wait_for(sackson_session.PLACING)

    for _ in range(9):
        take_the_hint().tap(A)
    yield "sackson-choosing", wait_for(sackson_session.CHOOSING)
    yield "sackson-undo", handset.tap(B).run(20)
    handset.tap(B)
    yield "sackson-placing", take_the_hint()
    yield "sackson-refused", handset.tap(UP, UP, UP, A).run(20)
    yield "sackson-overlap", handset.tap(*[DOWN] * 5).run(20)
    handset.tap(UP, UP, UP, UP, UP)
    yield "sackson-buttons", handset.tap(START).pick("BUTTONS")
    handset.tap(B, B, DOWN, DOWN, DOWN, A)
    until(lambda: game.actor and game.phase == sackson_session.SHOWING, handset.run)
    yield "sackson-bot-took", handset.run(20)
    until(lambda: game.phase == sackson_session.ENDED, lambda: handset.tap(A))
    yield "sackson-ended", handset.run(20)
    until(lambda: handset.screen == "Results", lambda: handset.tap(A))
    yield "sackson-results", handset


def _race() -> Walk:
    handset = Handset()
    yield from lesson(handset, "race")
    game = handset.start("race", 2, seat3=MEDIUM, seat4=HARD).run(95).game

    def grab() -> Handset:
        until(lambda: game.phase == race_session.PLACING, lambda: handset.tap(A))
        return handset

    for sideways in (LEFT, RIGHT, LEFT):
        grab().tap(sideways, sideways).run(90, DOWN).tap(A)
    yield "race", grab().run(20)
    yield "race-buttons", handset.tap(START).pick("BUTTONS")
    handset.tap(B, B)
    until(lambda: handset.screen == "Results", lambda: handset.tap(B))
    yield "race-results", handset


def _race_by_rows() -> Walk:
    handset = Handset()
    game = handset.start("race", 2, seat2=HARD, seat3=MEDIUM, rows=1).game
    until(lambda: game.game.ends_in, lambda: handset.tap(B).run(20))
    yield "race-last-call", handset.run(20)
    until(lambda: handset.screen == "Results", lambda: handset.tap(B).run(20))
    yield "race-rows-results", handset


WALKS = (_sackson, _race, _race_by_rows)
