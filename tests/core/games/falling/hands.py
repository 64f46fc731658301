"""Ways to set up a falling game, play it and look at it."""

from core.buttons import UP
from core.pieces import SHAPES


def form_cells(form, x=0, y=0):
    return {
        (x + right, y + down)
        for down, mask in enumerate(form.rows)
        for right in range(form.width)
        if mask >> right & 1
    }


def cells(game):
    return form_cells(game.form, game.x, game.y)


def picture_cells(picture, x=0, y=0):
    return {
        (x + right, y + down)
        for down, line in enumerate(picture.split())
        for right, mark in enumerate(line)
        if mark == "#"
    }


def lay(grid, picture):
    """Makes the picture the bottom rows of an otherwise empty grid."""
    rows = [int(line[::-1].replace(".", "0").replace("#", "1"), 2) for line in picture.split()]
    grid.restore(["rows", [0] * grid.height])
    grid.push_up(rows, len(rows))


def stack(grid):
    return " ".join(
        "".join(".#"[row >> x & 1] for x in range(grid.width)) for row in grid.rows[grid.top :]
    )


def give(game, letter, state=0, x=None, y=None):
    """Puts a new piece in play; x and y are of the top left of its cells."""
    game.spawn(SHAPES.index(letter))
    _, left, top = game.POSES[game.shape][0]
    game.state = state
    game.form, new_left, new_top = game.POSES[game.shape][state]
    game.x = game.x - left + new_left if x is None else x
    game.y = game.y - top + new_top if y is None else y
    game.lowest = game.y + game.form.height
    return game


def hold(game, buttons, frames=1):
    for _ in range(frames):
        game.step(buttons)


def tap(game, *presses):
    for buttons in presses:
        game.step(buttons)
        game.step(0)


def frames_of(game, buttons, frames, event):
    """Which of the next frames, counted from 1, bring the event."""
    found = []
    for frame in range(1, frames + 1):
        game.step(buttons)
        if game.events & event:
            found.append(frame)
    return found


def next_piece(game, buttons=0):
    while not game.under_control and not game.over:
        game.step(buttons)


def drop(game):
    game.step(UP)
    next_piece(game)


def set_up_clear(game, lines):
    """Leaves an upright I at rest where it makes that many lines, and no perfect clear."""
    lay(game.grid, "#......... " * (5 - lines) + "#########. " * lines)
    give(game, "I", 1, 9, game.HEIGHT - 4)


def clear(game, lines):
    """Clears that many lines, and returns the points."""
    set_up_clear(game, lines)
    before = game.score
    drop(game)
    return game.score - before
