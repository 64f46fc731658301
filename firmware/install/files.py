"""Writing a file on the desktop so that it appears whole or not at all."""

import os
from pathlib import Path

# Ends the name of a file until all of it is written. Leftovers are deleted by this name alone, so
# it is one that nobody else would choose.
PARTIAL = ".quadromino-partial"


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + PARTIAL)
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
