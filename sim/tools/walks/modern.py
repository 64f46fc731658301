"""Modern."""

from core.buttons import RIGHT, START, A
from sim.tools.handset import Handset
from sim.tools.steps import Walk, into_a_clear, lost, threatened, to_main_menu, with_a_stack


def _modern() -> Walk:
    handset = Handset().tap(A)
    yield "modern-setup", handset.pick("MODERN")
    yield "marathon", into_a_clear(handset.tap(A).autoplay(600), 4)
    yield "modern-buttons", handset.tap(START).pick("BUTTONS")
    yield "ultra", with_a_stack(handset.start("ultra").autoplay(600), 6)
    yield "sprint", with_a_stack(handset.start("sprint").autoplay(600), 3)
    yield "sprint-results", handset.autoplay(3000).run(110).settle()
    yield "sprint-results-clears", handset.tap(RIGHT)
    yield "versus", threatened(handset)
    yield "versus-results", lost(handset).run(110).settle()
    yield "against-the-bots", to_main_menu(handset).pick("RECORDS", "AGAINST THE BOTS")


WALKS = (_modern,)
