import json
from pathlib import Path

import pytest

from core.buttons import A, B
from core.games.falling.modern.rules import Modern
from core.pieces import SHAPES
from tests.core.games.falling.hands import cells, give, lay, picture_cells, tap

CASES = Path(__file__).parents[6] / "shared" / "srs-cases.json"

BOXES = {
    "T": ".#. ### ...", "J": "#.. ### ...", "L": "..# ### ...", "S": ".## ##. ...",
    "Z": "##. .## ...", "I": ".... #### .... ....", "O": "## ##",
}  # fmt: skip

# SRS as it is usually derived: a kick is the old state's offset less the new one's. Up is +y.
OFFSETS = (
    ((0, 0), (0, 0), (0, 0), (0, 0), (0, 0)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (0, 0), (0, 0), (0, 0), (0, 0)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
I_OFFSETS = (
    ((0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)),
    ((-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)),
    ((-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)),
    ((0, 1), (0, 1), (0, 1), (0, -1), (0, 2)),
)


def in_box(letter, state, x, y):
    size = len(BOXES[letter].split())
    found = picture_cells(BOXES[letter])
    for _ in range(state):
        found = {(size - 1 - down, right) for right, down in found}
    return {(x + right, y + down) for right, down in found}


def kicks(letter, state, new_state):
    table = I_OFFSETS if letter == "I" else OFFSETS
    steps = [(a - c, d - b) for (a, b), (c, d) in zip(table[state], table[new_state], strict=True)]
    return [(x - steps[0][0], y - steps[0][1]) for x, y in steps]


def oriented(letter, state, start, picture, button):
    game = Modern(1, {})
    give(game, letter, state, min(x for x, _ in start), min(y for _, y in start))
    lay(game.grid, picture)
    assert cells(game) == start
    game.step(button)
    return game


@pytest.mark.parametrize("letter", SHAPES)
@pytest.mark.parametrize("button, states", [(A, (1, 2, 3, 0)), (B, (3, 2, 1, 0))])
def test_pieces_spawn_in_the_middle_and_turn_in_their_boxes(letter, button, states):
    game = give(Modern(1, {}), letter)
    x = 4 if letter == "O" else 3
    assert cells(game) == in_box(letter, 0, x, 19)
    for state in states:
        tap(game, button)
        assert cells(game) == in_box(letter, state, x, 19)


@pytest.mark.parametrize("letter", "LJIZST")
@pytest.mark.parametrize("button, direction", [(A, 1), (B, -1)])
def test_a_turn_takes_the_first_kick_that_fits(letter, button, direction):
    for state in range(4):
        start = in_box(letter, state, 3, 33)
        new_state = (state + direction) % 4
        tries = [
            in_box(letter, new_state, 3 + x, 33 + y) for x, y in kicks(letter, state, new_state)
        ]
        for room in [*tries, set()]:
            free = start | room
            picture = " ".join(
                "".join("#."[(x, y) in free] for x in range(10)) for y in range(30, 40)
            )
            expected = next((found for found in tries if found <= free), start)
            assert cells(oriented(letter, state, start, picture, button)) == expected


def test_an_i_on_the_floor_kicks_up():
    game = oriented("I", 0, picture_cells("####", 3, 39), "", A)
    assert cells(game) == picture_cells("# # # #", 6, 36)


@pytest.mark.skipif(not CASES.exists(), reason="the SRS cases computed by Cold Clear are absent")
def test_all_three_hundred_cases_from_cold_clear():
    cases = json.loads(CASES.read_text())
    assert len(cases) == 300
    for case in cases:
        start = {(x, y + 20) for x, y in case["cells_before"]}
        button = {"cw": A, "ccw": B}[case["direction"]]
        game = oriented(case["piece"], case["from_state"], start, " ".join(case["rows"]), button)
        after = case["cells_after"] or case["cells_before"]
        assert cells(game) == {(x, y + 20) for x, y in after}, case
        assert game.last_kick == (-1 if case["kick_index"] is None else case["kick_index"]), case
