"""Copies a board's last replay, and a backup of its saves, to this computer."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from itertools import chain, count
from os.path import lexists
from pathlib import Path
from tempfile import TemporaryDirectory

from core.storage.store import REPLAY, SLOTS
from firmware.device.file_store import FileStore
from firmware.device.twin_store import TWINS
from firmware.errors import UserError
from firmware.install import discovery
from firmware.install.files import write_whole
from firmware.install.link import connect
from firmware.install.pull import read_saves
from firmware.runtimes import CIRCUITPYTHON
from sim.commands import board_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(),
        metavar="DIR",
        help="the folder to put them in; nothing there is overwritten (default: this one)",
    )
    board_options.add_port(parser)


def run(args: Namespace) -> None:
    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file, and --out needs a folder")
    board = discovery.choose(args.port)
    if board.port is None:
        raise UserError(f"the board at {board.drive} has no serial port; plug it in again as usual")
    with connect(board.port) as link:
        saves, runtime = read_saves(link), link.identity().runtime
    if not saves:
        raise UserError("the board has nothing saved yet")
    args.out.mkdir(parents=True, exist_ok=True)
    print(f"Saves:  {_keep_backup(args.out / 'saves-backup', saves)}")
    if REPLAY in saves:
        print(f"Replay: {_keep_replay(args.out / 'last-game.qreplay', saves[REPLAY])}")
    elif runtime == CIRCUITPYTHON:
        print("The board has no replay. It keeps a long one only while no computer is plugged in.")
    else:
        print("The board has no replay.")


def _keep_replay(wanted: Path, replay: bytes) -> Path:
    path = _place(wanted, lambda path: path.is_file() and path.read_bytes() == replay)
    if not path.exists():
        write_whole(path, replay)
    return path


def _keep_backup(wanted: Path, saves: dict[str, bytes]) -> Path:
    """Both twins of each slot are filled, so that copying them back replaces a board's own."""
    path = _place(wanted, lambda path: _saves_in(path) == saves)
    if not path.exists():
        with TemporaryDirectory(dir=path.parent) as scratch:
            store = FileStore(str(Path(scratch, "saves")))
            for slot, data in saves.items():
                for _ in TWINS:
                    store.write(slot, data)
            Path(store.folder).rename(path)
    return path


def _saves_in(folder: Path) -> dict[str, bytes]:
    store = FileStore(str(folder))
    return {slot: copies[0] for slot in SLOTS if (copies := store.read(slot))}


def _place(wanted: Path, holds_the_same: Callable[[Path], bool]) -> Path:
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    paths = chain([wanted], numbered)
    return next(path for path in paths if not lexists(path) or holds_the_same(path))
