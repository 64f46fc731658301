import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")


def make(folder, *arguments):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    command = ["make", "--no-print-directory", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, env=without_make())


def without_make():
    return {name: value for name, value in os.environ.items() if "MAKE" not in name}


@pytest.mark.parametrize("python", [f"{sys.executable} old.py", "no-such-python"])
def test_an_old_python_is_refused_in_one_line_before_anything_is_made(tmp_path, python):
    (tmp_path / "old.py").write_text("import sys; sys.version_info = 3, 9, 6; exec(sys.argv[2])")
    done = make(tmp_path, "play", f"PYTHON={python}")
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode and "needs Python 3.11 or later" in line
    assert not (tmp_path / ".venv").exists()


def test_playing_and_flashing_install_no_extras(tmp_path):
    steps = make(tmp_path, "--dry-run", "play", "flash", f"PYTHON={sys.executable}").stdout
    assert "-e ." in steps and "[" not in steps
