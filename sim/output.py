"""Writing the files that a user names, so that a failed run loses nothing."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from firmware.errors import UserError


def check_writable(path: Path) -> None:
    """Fails now, before any long work, if replacing(path) would. Leaves nothing behind."""
    if not _is_stream(path):
        _create_draft(path).unlink()


def check_folder(path: Path) -> None:
    if path.exists() and not path.is_dir():
        raise UserError(f"{path} is a file, and --out needs a folder")


def check_distinct(first: Path | None, second: Path | None) -> None:
    if first and second and os.path.realpath(first) == os.path.realpath(second):
        raise UserError(f"{second} is named twice, and one would overwrite the other")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it has been written whole."""
    if _is_stream(path):
        with path.open("wb") as stream:
            yield stream
        return
    draft = _create_draft(path)
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(os.path.realpath(path))
    except OSError as error:
        raise _cannot_write(path, error.strerror) from error
    finally:
        draft.unlink(missing_ok=True)


def claim_numbered(path: Path) -> Path:
    """Creates the first of name-1.ext, name-2.ext and so on that does not exist yet."""
    numbers = count(1)
    while True:
        numbered = path.with_stem(f"{path.stem}-{next(numbers)}")
        try:
            numbered.touch(exist_ok=False)
        except FileExistsError:
            continue
        return numbered


def _is_stream(path: Path) -> bool:
    """A device or a pipe is written to, never replaced."""
    return path.is_char_device() or path.is_fifo()


def _create_draft(path: Path) -> Path:
    if path.is_dir():
        raise _cannot_write(path, "it is a folder")
    if path.exists() and not os.access(path, os.W_OK):
        raise _cannot_write(path, "it is read-only")
    draft = Path(os.path.realpath(path)).with_name(f".quadromino-{secrets.token_hex(6)}.part")
    try:
        draft.touch(exist_ok=False)
    except OSError as error:
        raise _cannot_write(path, error.strerror) from error
    return draft


def _cannot_write(path: Path, cause: str | None) -> UserError:
    return UserError(f"cannot write {path}: {cause}")
