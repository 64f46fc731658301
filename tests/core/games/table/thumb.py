"""Plays a table session through its buttons, as a person would."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.games.catalog import find
from core.games.table.moves import rotation_of, x_of, y_of
from tests.core.playing import seated


def start(mode, seed=1, **options):
    match = seated(find(mode), seed, options)
    match.rules.match = match
    return match.rules


def run(session, frames=1, held=0):
    for _ in range(frames):
        session.match.run_frame(held)


def tap(session, *buttons):
    for button in buttons:
        run(session, 1, button)
        run(session)


def wait_for(session, *phases):
    for _ in range(20_000):
        if session.phase in phases:
            return
        run(session)
    raise AssertionError(f"still in phase {session.phase}")


def next_press(cursor, move):
    if rotation_of(cursor) != rotation_of(move):
        return B
    if x_of(cursor) != x_of(move):
        return RIGHT if x_of(cursor) < x_of(move) else LEFT
    if y_of(cursor) != y_of(move):
        return DOWN if y_of(cursor) < y_of(move) else UP
    return A


def carry(session, move):
    for _ in range(30):
        if session.cursor == move:
            return
        tap(session, next_press(session.cursor, move))
    raise AssertionError("the piece cannot get there")


def fumbling(chance):
    """Buttons that are random, but get through a game."""
    for _ in range(300):
        for _ in range(chance.randrange(5)):
            button = chance.choice([B, LEFT, RIGHT, RIGHT, UP, DOWN, DOWN, LEFT | A, SELECT])
            yield from [button] * (1 if button & (A | B) else chance.choice([1, 1, 2, 30]))
            yield from [0] * chance.choice([0, 1, 5])
        yield from [A, 0, 0] * chance.randrange(25)
    raise AssertionError("the game did not end")
