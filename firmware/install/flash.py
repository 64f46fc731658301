"""Puts the game on a board, whatever state the board is in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.build.files import board_files, profile_in
from firmware.errors import UserError
from firmware.install import boards, bootsel
from firmware.install.discovery import Attached
from firmware.install.folder import Folder
from firmware.install.identity import Identity
from firmware.install.installer import OUR_FOLDERS, Survey, Volume, install, ours
from firmware.install.link import BoardError, Link, connect
from firmware.runtimes import CIRCUITPYTHON, MICROPYTHON, RUNTIMES

if TYPE_CHECKING:
    from firmware.device.profile import Profile

_PROGRAMS = ("boot.py", "code.py", "code.txt", "main.py", "main.txt")  # what CircuitPython runs
_HELLO_WORLD_SIZE = 24  # a new CircuitPython drive has a code.py of one line


def flash(
    board: Attached,
    profile: "Profile | None",
    confirm: Callable[[str], None],
    runtime: str | None = None,
    image: Path | None = None,
) -> None:
    """`confirm` is told of a board that may be something else, and raises to leave it alone.

    With no profile, a board keeps the wiring that it was last given.
    """
    was_blank = board.bootsel_chip is not None
    if board.drive and board.bootsel_chip:
        chip = board.bootsel_chip
        board = bootsel.install_runtime(board.drive, chip, runtime or MICROPYTHON, image)
    with _opened(board) as (identity, volume):
        identity.require_usable()
        _require_runtime(identity, runtime)
        profile = profile or _last_profile(identity, volume)
        files = board_files(
            identity.runtime, identity.fitted(profile), as_source=identity.needs_source
        )
        if not was_blank and _may_be_something_else(identity, volume):
            confirm(f"{volume.name} ({identity}) may be something else, such as a keyboard")
        if image and not was_blank:
            print(f"The board already has a runtime; {image} is only for one in BOOTSEL mode")
        print(f"Installing on {identity}, wired as {profile['name']}")
        with _writable(identity, volume):
            plan = install(volume, files)
    print(f"Wrote {len(plan.write)} of {len(files)} files and checked them all. Ready to play.")


@contextmanager
def _opened(board: Attached) -> Iterator[tuple[Identity, Volume]]:
    if board.drive and board.identity:
        yield board.identity, Folder(board.drive)
    else:
        with connect(str(board.port)) as link:
            yield link.identity(), link


def _require_runtime(identity: Identity, runtime: str | None) -> None:
    if runtime not in (None, identity.runtime):
        raise UserError(
            f"the board has {identity.release}: leave out --runtime, or plug it in with BOOTSEL "
            f"held to change to {RUNTIMES[str(runtime)].title}, which erases its files and saves"
        )


def _last_profile(identity: Identity, volume: Volume) -> "Profile":
    entry = RUNTIMES[identity.runtime].entry
    if entry in ours(volume.survey(())):
        return profile_in(volume.read(entry))
    return boards.load(boards.DEFAULT)


def _may_be_something_else(identity: Identity, volume: Volume) -> bool:
    """It has never had the game, and is no plain Pico, or runs a program that can be a keyboard."""
    if identity.is_pico and identity.runtime == MICROPYTHON:
        return False
    found = volume.survey(OUR_FOLDERS)
    own = ours(found)
    if RUNTIMES[identity.runtime].entry in own:
        return False
    return _has_program(found) or not (identity.is_pico or own)


def _has_program(found: Survey) -> bool:
    programs = (seen for path, seen in found.items() if path.lower() in _PROGRAMS)
    return any(seen and seen.size > _HELLO_WORLD_SIZE for seen in programs)


@contextmanager
def _writable(identity: Identity, volume: Volume) -> Iterator[None]:
    """CircuitPython lets its prompt write files only while no computer holds its drive."""
    if not (isinstance(volume, Link) and identity.runtime == CIRCUITPYTHON):
        yield
        return
    try:
        volume.run("import storage; storage.remount('/', readonly=False)")
    except BoardError:
        raise UserError("mount the board's CIRCUITPY drive, and name it with --drive") from None
    yield
    with suppress(BoardError):
        volume.run("storage.remount('/', readonly=True)")
