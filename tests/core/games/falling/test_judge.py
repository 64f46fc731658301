"""The judge's bit tricks against the features as they are defined, cell by cell."""

import random
from itertools import pairwise, takewhile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.games.falling.bot.judge import WORST, Judge
from core.games.falling.bot.weights import DIGGING, Weights
from core.grid import Grid
from core.pieces import FORMS, SHAPE_I
from tests.core.games.falling.hands import form_cells, lay

FORM_LIST = [form for forms in FORMS for form in forms]


def changes(cells):
    return sum(a != b for a, b in pairwise(cells))


def run_of(value, cells):
    return len(list(takewhile(lambda cell: cell == value, cells)))


def plain_features(grid, form, x, y):
    """The judge leaves out the changes that an empty grid has too."""
    piece = form_cells(form, x, y)
    rows = [
        [grid.is_blocked(x, y) or (x, y) in piece for x in range(10)] for y in range(grid.height)
    ]
    full = [y for y, row in enumerate(rows) if all(row)]
    rows = [[False] * 10] * len(full) + [row for row in rows if not all(row)]
    walled = [[True, *row, True] for row in rows]
    columns = list(zip(*rows, strict=True))
    empty = [(x, y) for y, row in enumerate(rows) for x in range(10) if not row[x]]
    holes = [(x, y) for x, y in empty if any(columns[x][:y])]
    wells = [(x, y) for x, y in empty if walled[y][x] and walled[y][x + 2]]
    steps = {a - b for a, b in pairwise(run_of(False, column) for column in columns)}
    return {
        "landing": 2 * (grid.height - y - form.height) + form.height - 1,
        "eroded": len(full) * sum(y in full for _, y in piece),
        "row_changes": sum(changes(row) - 2 for row in walled),
        "column_changes": sum(changes([False, *column, True]) - 1 for column in columns),
        "holes": len(holes),
        "wells": sum(run_of(False, columns[x][y:]) for x, y in wells),
        "burial": sum(run_of(True, columns[x][:y][::-1]) for x, y in holes),
        "holed_rows": len({y for _, y in holes}),
        "variety": len(steps & {-2, -1, 0, 1, 2}),
    }


def surveyed(grid, weights=DIGGING, shaft=0):
    judge = Judge(grid)
    judge.find_tops()
    judge.survey(weights, shaft)
    return judge


@pytest.mark.parametrize(
    "feature, value",
    [("row_changes", 56 - 2 * 20), ("column_changes", 18 - 10), ("holes", 5), ("wells", 13),
     ("burial", 10), ("holed_rows", 3), ("variety", 3)],
)  # fmt: skip
def test_a_worked_example(feature, value):
    grid = Grid(10, 20)
    lay(grid, "...#...... ...##....# ..###.##.# ..#.#.#### .##.###.## .####.####")
    upright = FORMS[SHAPE_I][1]  # hung in the first column, one row off the floor
    assert surveyed(grid, Weights(**{feature: -1})).cost(upright, 0, 15) == -value


rows = st.one_of(st.integers(1, 1022), st.integers(0, 9).map(lambda x: 1023 ^ 1 << x))


@given(st.lists(rows, max_size=8), st.lists(st.sampled_from(FORM_LIST), min_size=2, max_size=2))
def test_every_drop_costs_the_weighted_sum_of_its_features(stack, forms):
    grid = Grid(10, 12)
    grid.push_up(stack, len(stack))
    before = grid.snapshot()
    judge = surveyed(grid)
    for form in forms:
        for x in range(11 - form.width):
            y = judge.rest(form, x)
            assert y == grid.landing(form, x, -4)
            features = plain_features(grid, form, x, y)
            cost = sum(getattr(DIGGING, name) * value for name, value in features.items())
            assert judge.cost(form, x, y, cost - 300) >= cost
            assert judge.cost(form, x, y, cost + 1) == cost
    assert grid.snapshot() == before


def test_a_shaft_is_no_well_and_a_cell_left_in_it_is_a_plug():
    grid = Grid(10, 20)
    lay(grid, "#########. " * 3)
    flat, upright = FORMS[SHAPE_I]
    weights = Weights(wells=1, plugs=100, clears=(0, 0, 0, 1000, 0))
    assert surveyed(grid, weights).cost(flat, 0, 16) == 6
    judge = surveyed(grid, weights, shaft=1 << 9)
    assert (judge.cost(flat, 0, 16), judge.cost(upright, 9, 16)) == (0, 1100)


def lines_on_a_small_well(seed, enough=None):
    """The researchers' game: ten by ten, even odds, no preview, and instant placement."""
    chance = random.Random(seed)
    grid = Grid(10, 10)
    judge = Judge(grid)
    lines = 0
    while not enough or lines < enough:
        judge.find_tops()
        judge.survey(DIGGING)
        least, best = WORST, None
        for form in chance.choice(FORMS):
            for x in range(11 - form.width):
                y = judge.rest(form, x)
                if y >= 0 and (cost := judge.cost(form, x, y, least)) < least:
                    least, best = cost, (form, x, y)
        if not best:
            break
        grid.place(*best)
        lines += grid.count_full(best[2], best[0].height)
        grid.clear_full()
    return lines


def test_most_games_on_a_small_well_pass_three_hundred_lines():
    assert sum(lines_on_a_small_well(seed, 300) >= 300 for seed in range(6)) >= 5


@pytest.mark.slow
def test_a_hundred_games_on_a_small_well_average_four_thousand_lines():
    average = sum(lines_on_a_small_well(seed) for seed in range(1000, 1100)) / 100
    print(f"average lines: {average}")
    assert average >= 4000
