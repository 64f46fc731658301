import sys
from types import ModuleType

import pytest

from firmware.device.heap import Heap, unload


def test_unload_also_cuts_the_tie_from_a_package_that_stays(monkeypatch):
    for name in ("toy", "toy.mode", "toy.mode.rules", "toy.menu"):
        monkeypatch.setitem(sys.modules, name, ModuleType(name))
    sys.modules["toy"].mode = sys.modules["toy.mode"]
    unload(("toy.mode",))
    assert [name for name in sys.modules if name.startswith("toy")] == ["toy", "toy.menu"]
    assert not hasattr(sys.modules["toy"], "mode")


@pytest.mark.parametrize("free", [(30_000, 21_000, 19_000), (90_000, 25_000, 24_000)])
def test_a_collection_waits_until_garbage_has_a_third_of_the_room_and_little_is_left(free):
    heap, verdicts = Heap(iter(free).__next__), []
    for _ in range(3):
        heap.look()
        verdicts.append(heap.is_cluttered)
    assert verdicts == [False, False, True]


def test_room_that_we_did_not_make_is_a_surprise():
    heap = Heap(iter((50_000, 90_000, 20_000, 90_000)).__next__)
    heap.look()
    heap.collect()
    heap.look()
    assert heap.surprises == 0
    heap.look()
    heap.look()
    assert heap.surprises == 1


def test_only_modules_that_are_finished_with_are_emptied(monkeypatch):
    in_use, finished = ModuleType("gone.in_use"), ModuleType("gone.finished")
    for module in (in_use, finished):
        module.value = 1
        monkeypatch.setitem(sys.modules, module.__name__, module)
    unload(("gone.in_use",))
    unload(("gone.finished",), finished=True)
    assert (hasattr(in_use, "value"), hasattr(finished, "value")) == (True, False)
