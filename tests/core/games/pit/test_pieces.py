from itertools import product

import pytest

from core.games.pit.pieces import BASIC, EXTENDED, FLAT, POSES, piece_set
from core.games.pit.rules import Pit
from tests.core.games.pit.referee import cells, listed, orientations, piece_of

TABLE = (
    ("000", "F", 5),
    ("000 010", "F", 5),
    ("000 010 020", "F", 10),
    ("000 100 010 110", "F", 5),
    ("000 100 010", "FB", 10),
    ("000 100 200 010", "FB", 10),
    ("000 100 200 110", "FB", 15),
    ("000 100 110 210", "FB", 15),
    ("000 001 010 110", "B", 20),
    ("000 001 100 110", "B", 20),
    ("000 100 010 001", "B", 20),
)


@pytest.mark.parametrize("which, letter, count", [(FLAT, "F", 8), (BASIC, "B", 7)])
def test_the_flat_and_basic_sets(which, letter, count):
    expected = [(cells(text), weight) for text, sets, weight in TABLE if letter in sets]
    assert listed(which, 5) == expected
    assert [piece.weight for piece in piece_set(which, 5)] == [weight for _, weight in expected]
    assert len(expected) == count


def test_the_extended_set_is_every_polycube_of_one_to_five_cubes():
    steps = [step for step in product((-1, 0, 1), repeat=3) if sum(map(abs, step)) == 1]
    sizes = [{orientations({(0, 0, 0)})}]
    for _ in range(4):
        grown = {
            body | {tuple(a + b for a, b in zip(cell, step, strict=True))}
            for body in [next(iter(shape)) for shape in sizes[-1]]
            for cell in body
            for step in steps
        }
        sizes.append({orientations(body) for body in grown if len(body) > len(sizes)})
    assert [len(shapes) for shapes in sizes] == [1, 1, 2, 8, 29]
    ours = [orientations(body) for body, _ in listed(EXTENDED, 5)]
    assert len(ours) == len(piece_set(EXTENDED, 5)) == 41
    assert set(ours) == set().union(*sizes)


def test_the_four_bar_weighs_10_and_pentacubes_15_to_50():
    weights = dict(listed(EXTENDED, 5))
    assert weights[cells("000 010 020 030")] == 10
    fives = [weight for body, weight in weights.items() if len(body) == 5]
    assert (min(fives), max(fives)) == (15, 50)


def test_pieces_longer_than_the_side_are_not_dealt():
    assert len(piece_set(EXTENDED, 3)) == 36


@pytest.mark.parametrize("side", [3, 4, 5])
def test_the_table_has_every_orientation_with_its_cubes_in_order(side):
    game = Pit(1, side, 10, EXTENDED)
    spot = game.spot
    spot.z = 0
    for spot.piece, (body, _) in zip(game.shapes, listed(EXTENDED, side), strict=True):
        found = set()
        for spot.pose in range(POSES):
            found.add(posed := piece_of(game))
            assert [spot.size(axis) for axis in range(3)] == [
                max(axis) + 1 for axis in zip(*posed, strict=True)
            ]
            cubes = [spot.cube(number) for number in range(len(body))]
            assert cubes == sorted(cubes)
        assert found == orientations(body)
