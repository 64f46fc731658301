"""How a game of Bombs went."""

from core.draw.numbers import clock_text
from core.games.falling.bombs.rules import Bombs


def report(game: Bombs, loss: str, *facts: tuple[str, int]) -> tuple[str, list[tuple[str, str]]]:
    counts = facts + (("PIECES", game.pieces), ("BEST CHAIN", game.longest_chain))
    rows = [(label, str(count)) for label, count in counts]
    return "ALL CLEAR!" if game.won else loss, rows + [("TIME", clock_text(game.frames))]
