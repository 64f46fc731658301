"""Pit."""

from core.buttons import DOWN, FIVE, RIGHT, START, UP, A, B
from core.games.pit.rules import ENTRY_FRAMES
from sim.tools.handset import Handset
from sim.tools.steps import Walk, at_the_results, lesson, until


def _with_a_new_piece(handset: Handset) -> Handset:
    game = handset.game
    until(lambda: not game.under_control, lambda: handset.autoplay(1))
    until(lambda: game.under_control, lambda: handset.autoplay(1))
    return handset


def _pit() -> Walk:
    handset = Handset().start("pit", 3)
    yield "pit", _with_a_new_piece(handset.autoplay(1200)).tap(RIGHT, DOWN)
    yield "pit-turning", handset.run(1, B).run(1, B | UP).run(1, B)
    game = _with_a_new_piece(handset).game
    until(lambda: game.wait == ENTRY_FRAMES + 10, lambda: handset.autoplay(1))
    yield "pit-clear", handset
    yield "pit-buttons", handset.tap(START).pick("BUTTONS")
    handset.start("pit", 4, setup="BASIC")
    yield "pit-basic", _with_a_new_piece(handset.autoplay(1100)).tap(DOWN)
    handset.start("pit", 4, setup="EXTENDED")
    yield "pit-extended", _with_a_new_piece(handset.autoplay(1300)).tap(RIGHT, DOWN)
    until(lambda: handset.game.over, lambda: handset.run(1, A).run())
    yield "pit-buried", handset.run(45)
    yield "pit-results", at_the_results(handset)


def _with_five_buttons() -> Walk:
    handset = Handset(buttons=FIVE).start("pit").run(ENTRY_FRAMES)
    yield "pit-five", handset
    yield "pit-five-dropping", handset.run(20, A)
    yield "pit-five-buttons", handset.run(40, A).run().settle().pick("BUTTONS")


def _lesson() -> Walk:
    return lesson(Handset(), "pit")


WALKS = (_pit, _with_five_buttons, _lesson)
