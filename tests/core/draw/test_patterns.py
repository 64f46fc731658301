"""The colour patterns can be told from each other, and from a gap."""

from itertools import combinations

import pytest

from core.draw.patterns import CELL, PATTERNS


@pytest.mark.parametrize("tile", PATTERNS)
def test_a_pattern_fills_its_cell_and_leaves_the_line_between_cells_dark(tile):
    assert len(tile) == CELL and tile[0] == 0 and not any(column & 1 for column in tile)
    assert all(column.bit_count() >= 2 for column in tile[1:])
    assert all(sum(column >> y & 1 for column in tile) >= 2 for y in range(1, CELL))


def test_the_patterns_differ():
    for one, other in combinations(PATTERNS, 2):
        assert sum((a ^ b).bit_count() for a, b in zip(one, other, strict=True)) >= 2
