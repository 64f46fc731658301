"""Which modules the build joins. test_meaning.py shows that joined programs do the same."""

import pytest

from firmware.build.files import board_files
from firmware.build.shrink import shrink
from firmware.install import boards
from tests.firmware.build.test_meaning import sources


def joined(**modules):
    files = shrink(sources({"main": ""} | modules), whole_program=True, resident=["core.main"])
    return {path[5:-3]: " ".join(text.split()) for path, text in files.items()}


def test_a_guests_code_runs_where_it_was_imported_and_its_file_still_gives_its_names():
    modules = joined(
        guest="import sys\nprint('guest')\ndef size(): return 1",
        main="import sys\nprint('main')\nfrom core.guest import size as count",
        later="def use():\n from core.guest import size\n return size()",
    )
    assert modules["main"] == (
        "import sys print('main') print('guest') def size(): return 1 count = size"
    )
    assert modules["guest"] == "from core.main import sys,size"
    assert modules["later"] == "def use(): from core.main import size return size()"


def test_a_module_that_may_be_unloaded_takes_in_only_what_nothing_imports_without_it():
    modules = joined(
        own="def one(): return 1",
        shared="def two(): return 2",
        view="from core.own import one\nfrom core.shared import two\ndef both(): return one, two",
        after="from core.view import both\nfrom core.own import one\nprint(both, one)",
        apart="from core.shared import two\nprint(two)",
        also="from core.view import both\nprint(both)",
    )
    assert modules["own"] == "from core.view import one"
    assert modules["shared"] == "def two(): return 2"


@pytest.mark.parametrize(
    "guest, main",
    [
        ("def size(): return 1\ndef own(): return 2", "def own(): return 3"),
        ("def size(): return 1\ndef len(a): return 2", "print(len(''))"),
        ("size = 1\ndef grow():\n global size\n size = 2", ""),
        ("size = __name__", ""),
        ("size = 1", "from core import guest\nguest.size = 2"),
    ],
)
def test_a_module_stays_apart_if_joining_could_change_its_meaning(guest, main):
    modules = joined(guest=guest, main=f"from core.guest import size\nprint(size)\n{main}")
    assert "from core.guest import size" in modules["main"]


def test_nothing_in_the_game_keeps_its_shared_modules_apart():
    """One name with two meanings would, at a cost of kilobytes of CircuitPython's heap."""
    files = board_files("circuitpython", boards.load("pico"))
    for module in ("screens/play", "storage/save", "games/game", "draw/canvas", "state", "grid"):
        assert len(files[f"core/{module}.mpy"]) < 500
