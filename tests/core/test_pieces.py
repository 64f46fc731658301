import pytest

from core import pieces
from core.pieces import FORMS, SHAPES
from tests.core.games.falling.hands import form_cells, picture_cells

PICTURES = {
    "L": "..# ###", "J": "#.. ###", "I": "####", "O": "## ##",
    "Z": "##. .##", "S": ".## ##.", "T": ".#. ###",
}  # fmt: skip


def turned_clockwise(form):
    return {(form.height - 1 - y, x) for x, y in form_cells(form)}


@pytest.mark.parametrize("letter", SHAPES)
def test_a_shape_is_the_one_that_its_letter_names(letter):
    shape = getattr(pieces, "SHAPE_" + letter)
    assert SHAPES[shape] == letter
    assert form_cells(FORMS[shape][0]) == picture_cells(PICTURES[letter])


@pytest.mark.parametrize("forms", FORMS, ids=list(SHAPES))
def test_each_form_is_the_one_before_turned_clockwise(forms):
    for index, form in enumerate(forms):
        assert form_cells(forms[(index + 1) % len(forms)]) == turned_clockwise(form)


def test_the_nineteen_forms_differ_and_are_trimmed():
    forms = [form for forms in FORMS for form in forms]
    assert len({form.rows for form in forms}) == len(forms) == 19
    for form in forms:
        assert {x for x, _ in form_cells(form)} == set(range(form.width))
        assert {y for _, y in form_cells(form)} == set(range(form.height))
