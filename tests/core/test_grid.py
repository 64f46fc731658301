"""The bitmask grid against a plain set of cells."""

from hypothesis import given
from hypothesis import strategies as st

from core.grid import Grid, bit_counts
from core.pieces import FORMS
from tests.core.games.falling.hands import form_cells

forms = st.sampled_from([form for forms in FORMS for form in forms])


class Plain:
    def __init__(self, width, height):
        self.width, self.height, self.cells = width, height, set()

    def is_blocked(self, x, y):
        return not 0 <= x < self.width or y >= self.height or (x, y) in self.cells

    def fits(self, form, x, y):
        return not any(self.is_blocked(*cell) for cell in form_cells(form, x, y))

    def landing(self, form, x, y):
        return self.landing(form, x, y + 1) if self.fits(form, x, y + 1) else y

    def place(self, form, x, y):
        self.cells |= {(x, y) for x, y in form_cells(form, x, y) if y >= 0}

    def full_rows(self):
        columns = range(self.width)
        return [y for y in range(self.height) if all((x, y) in self.cells for x in columns)]

    def clear_full(self):
        full = self.full_rows()
        self.cells = {(x, y + sum(row > y for row in full)) for x, y in self.cells if y not in full}

    def push_up(self, rows):
        raised = {(x, y - len(rows)) for x, y in self.cells}
        self.cells = {(x, y) for x, y in raised if y >= 0}
        for y, row in enumerate(rows, self.height - len(rows)):
            self.cells |= {(x, y) for x in range(self.width) if row >> x & 1}
        return raised <= self.cells


def rows_for(grid):
    row = st.one_of(st.integers(0, grid.full), st.sampled_from([0, grid.full, grid.full >> 1]))
    return st.lists(row, max_size=grid.height)


@st.composite
def grids(draw):
    size = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    grid, plain = Grid(*size), Plain(*size)
    rows = draw(rows_for(grid))
    grid.push_up(rows, len(rows))
    plain.push_up(rows)
    return grid, plain


def assert_alike(grid, plain):
    for y in range(-2, grid.height + 1):
        for x in range(-1, grid.width + 1):
            assert grid.is_blocked(x, y) == plain.is_blocked(x, y)
    assert grid.top == min((y for _, y in plain.cells), default=grid.height)


@given(grids(), forms)
def test_a_form_fits_and_lands_alike_everywhere(pair, form):
    grid, plain = pair
    for y in range(-4, grid.height + 1):
        for x in range(-1, grid.width + 1):
            assert grid.fits(form, x, y) == plain.fits(form, x, y)
            if grid.fits(form, x, y):
                assert grid.landing(form, x, y) == plain.landing(form, x, y)


@given(grids(), st.lists(st.tuples(forms, st.integers(0, 11)), max_size=12))
def test_dropping_and_clearing_leave_the_same_cells(pair, drops):
    grid, plain = pair
    for form, column in drops:
        x = column % (grid.width - form.width + 1)
        y = plain.landing(form, x, -4)
        grid.place(form, x, y)
        plain.place(form, x, y)
        assert_alike(grid, plain)
        made = [row for row in plain.full_rows() if y <= row < y + form.height]
        assert grid.count_full(y, form.height) == len(made)
        grid.clear_full()
        plain.clear_full()
        assert_alike(grid, plain)


@given(grids(), st.data())
def test_pushing_up_leaves_the_same_cells_and_reports_a_spill(pair, data):
    grid, plain = pair
    rows = data.draw(rows_for(grid))
    assert grid.push_up([*rows, grid.full], len(rows)) == plain.push_up(rows)
    assert_alike(grid, plain)


def test_the_table_of_bit_counts():
    assert list(bit_counts(10)) == [row.bit_count() for row in range(1024)]


def test_planes_move_with_the_rows():
    grid = Grid(3, 5, planes=1)
    grid.push_up([0b001, 0b111, 0b110], 3)
    grid.planes[0][2:] = [0b001, 0b010, 0b100]
    grid.clear_full()
    assert grid.planes == [[0, 0, 0, 0b001, 0b100]]
    grid.push_up([0b011], 1)
    assert (grid.rows, grid.planes) == ([0, 0, 0b001, 0b110, 0b011], [[0, 0, 0b001, 0b100, 0]])
    copy = Grid(3, 5, planes=1)
    copy.restore(grid.snapshot())
    assert (copy.planes, copy.top) == (grid.planes, 2)
