import subprocess
import sys

from firmware.build.import_order import flattened

REPORT = "import traceback\nprint(__name__, ''.join(traceback.format_stack()).count('in <' 'mod'))"
SOURCES = {
    "main.py": "def start():\n import top\nstart()",
    "top.py": "\n\nfrom left import *\nimport right\n" + REPORT,
    "left.py": "import middle\n" + REPORT,
    "middle.py": "import bottom\n" + REPORT,
    "right.py": "import bottom, side\n" + REPORT,
    "bottom.py": REPORT,
    "side.py": REPORT,
}


def loads(sources, folder):
    """Each module as it runs, and how deep in imports it is."""
    folder.mkdir()
    for path, text in sources.items():
        (folder / path).write_text(text)
    printed = subprocess.check_output([sys.executable, "main.py"], cwd=folder, text=True)
    return {line.split()[0]: int(line.split()[1]) for line in printed.splitlines()}


def test_modules_run_in_the_same_order_and_nest_less(tmp_path):
    before, after = loads(SOURCES, tmp_path / "a"), loads(flattened(SOURCES), tmp_path / "b")
    assert list(before) == list(after)
    assert (max(before.values()), max(after.values())) == (5, 3)


def test_line_numbers_stay():
    assert flattened(SOURCES)["top.py"].split("\n")[3] == "import right"


def test_an_import_that_follows_other_code_is_left_where_it_is(tmp_path):
    sources = SOURCES | {"left.py": "print('first 1')\nimport middle\n" + REPORT}
    assert list(loads(sources, tmp_path / "a")) == list(loads(flattened(sources), tmp_path / "b"))
