"""Motley: the offer, a warning, a clash, its solid rows and the quilt."""

from core.buttons import DOWN, FIVE, LEFT, RIGHT, START, UP, B
from core.options import UPRIGHT
from sim.tools.handset import Handset
from sim.tools.steps import Walk, at_the_results, lesson, lost, until


def _under_way(handset: Handset) -> Handset:
    game = handset.start("motley", seed=6).game
    until(lambda: game.pieces == 22 and game.under_control, lambda: handset.autoplay(1))
    return handset.run(20)


def _about_to_clash(handset: Handset) -> Handset:
    game = handset.game
    presses = iter((LEFT, LEFT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, LEFT, LEFT, LEFT, DOWN) * 7)
    until(
        lambda: game.find_clash(game.grid.landing(game.form, game.x, game.y), bytearray(game.met)),
        lambda: handset.tap(next(presses)),
    )
    until(lambda: game.frames % 36 == 18, handset.run)
    return handset


def _motley() -> Walk:
    handset = _under_way(Handset())
    yield "motley", handset
    yield "motley-warning", _about_to_clash(handset)
    yield "motley-clash", handset.tap(UP).run(10)
    yield "motley-solid-row", handset.run(90)
    yield "motley-buttons", handset.tap(START).pick("BUTTONS")
    yield "motley-quilt", lost(handset.tap(B).pick("RESUME").counted_in()).run(36)
    yield "motley-results", at_the_results(handset)
    yield "five-motley", _under_way(Handset(buttons=FIVE))
    yield "upright-motley", _about_to_clash(_under_way(Handset(settings={UPRIGHT.key: 1})))


def _lesson() -> Walk:
    yield from lesson(Handset(), "motley")


WALKS = (_motley, _lesson)
