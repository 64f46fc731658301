"""MicroPython's WebAssembly build, through Node, with the core as the build rewrites it."""

import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

from firmware.build import files as build

_ROOT = Path(__file__).parent.parent
_PACKAGE = _ROOT / "node_modules/@micropython/micropython-webassembly-pyscript"


def run(script, files):
    """What the script printed. `files` are laid beside the core."""
    return run_alone(script, _built_core() | files)


def run_alone(script, files):
    node = shutil.which("node")
    if not node or not _PACKAGE.exists():
        reason = "Node is not installed" if not node else "run `npm install` for MicroPython"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    done = subprocess.run(
        [node, _ROOT / "tests/wasm.mjs"],
        input=json.dumps({"files": files, "script": script}),
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


@cache
def _built_core():
    paths = _ROOT.glob("core/**/*.py")
    sources = {path.relative_to(_ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    return build.shrink(sources, whole_program=True)  # the one that conftest.py caches
