"""A plugin that lets the tests' subprocesses import this checkout, from any folder."""

import os
from pathlib import Path

_FOLDERS = (str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH"))
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, _FOLDERS))
