"""Motley in the benchmark."""

from random import Random

from core.games.falling.motley.rules import Motley

MODE = "motley"


def colour_in(game: Motley, chance: Random) -> None:
    """Gives each cell of a stack a colour, so that all of it is drawn and most drops clash."""
    for y, row in enumerate(game.grid.rows):
        for x in range(game.WIDTH):
            chance.choice(game.grid.planes)[y] |= row & 1 << x
