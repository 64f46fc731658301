"""Stand-ins for a board's flash under each runtime. They note every change that a store makes."""

import errno
import io
from types import SimpleNamespace

from littlefs import LittleFS, LittleFSError, UserContext

from firmware.device import file_store
from firmware.device.circuitpython import drive as circuitpython_drive
from firmware.device.circuitpython.drive import FILE_SIZE, DriveStore
from firmware.device.circuitpython.store import CircuitPythonStore
from tests.firmware.device.cuts import ERASED, SECTOR, Change


class Medium:
    def __init__(self, monkeypatch, flash):
        self.monkeypatch = monkeypatch
        self.flash = bytearray(flash)
        self.changes = []

    def program(self, address, data):
        old = self.flash[address : address + len(data)]
        assert old == b"\xff" * len(data), "flash must be erased before it is programmed"
        self._change(Change(address, bytes(data)))

    def erase(self, address):
        self._change(Change(address))

    def _change(self, change):
        change.apply(self.flash)
        self.changes.append(change)


class LittleFlash(Medium):
    """The real littlefs, set up as MicroPython sets it up on a Pico."""

    def __init__(self, monkeypatch, blocks=16):
        super().__init__(monkeypatch, ERASED * blocks)
        self._filesystem().format()
        monkeypatch.setattr(file_store, "open", self._open, raising=False)
        monkeypatch.setattr(file_store, "os", SimpleNamespace(mkdir=self._mkdir))

    def power_on(self, flash=None):
        self.flash[:] = flash or self.flash
        self.files = self._filesystem()
        self.files.mount()
        return file_store.FileStore()

    def _filesystem(self):
        return LittleFS(
            _Blocks(self),
            mount=False,
            block_size=SECTOR,
            block_count=len(self.flash) // SECTOR,
            read_size=32,
            prog_size=256,
            cache_size=1024,
            lookahead_size=32,
            block_cycles=100,
        )

    def _open(self, path, mode):
        if mode == "wb":
            return _LittleWriter(self.files, path)
        try:
            return self.files.open(path, mode)
        except FileNotFoundError:
            raise OSError(errno.ENOENT, path) from None

    def _mkdir(self, path):
        try:
            self.files.mkdir(path)
        except FileExistsError:
            raise OSError(errno.EEXIST, path) from None
        except LittleFSError as error:
            raise OSError(-error.code, path) from None


class _LittleWriter(io.BytesIO):
    def __init__(self, files, path):
        super().__init__()
        self.files, self.path = files, path

    def __exit__(self, *_):
        try:
            with self.files.open(self.path, "wb", buffering=0) as file:
                file.write(self.getvalue())
        except LittleFSError as error:
            raise OSError(-error.code, self.path) from None


class _Blocks(UserContext):
    def __init__(self, medium):
        super().__init__(buffer=medium.flash)
        self.medium = medium

    def read(self, cfg, block, off, size):
        return self.medium.flash[block * SECTOR + off :][:size]

    def prog(self, cfg, block, off, data):
        self.medium.program(block * SECTOR + off, data)
        return 0

    def erase(self, cfg, block):
        self.medium.erase(block * SECTOR)
        return 0


class CircuitFlash(Medium):
    """The nvm sector, then a drive with the store's file among other people's."""

    OTHERS = b"\x5a"

    def __init__(self, monkeypatch, computer=False, blocks_before=3):
        self.file_start = SECTOR + 512 * blocks_before
        drive = self.OTHERS * (512 * blocks_before) + bytes(FILE_SIZE)
        super().__init__(monkeypatch, ERASED + drive.ljust(FILE_SIZE + SECTOR, self.OTHERS))
        self.computer = computer
        self.read_only = True
        self.cache = None
        monkeypatch.setattr(circuitpython_drive, "open", self._open, raising=False)

    def power_on(self, flash=None):
        self.flash[:] = flash or self.flash
        self.cache = None
        return CircuitPythonStore(
            _Nvm(self), DriveStore(self._remount, may_write=lambda: not self.computer)
        )

    def other_files(self):
        return self.flash[SECTOR : self.file_start] + self.flash[self.file_start + FILE_SIZE :]

    def write_block(self, address, block):
        start = address - address % SECTOR
        if not self.cache or self.cache[0] != start:
            self.flush()
            self.cache = start, self.flash[start : start + SECTOR]
        self.cache[1][address - start : address - start + 512] = block

    def flush(self):
        if self.cache:
            self.erase(self.cache[0])
            self.program(*self.cache)
            self.cache = None

    def _remount(self, path, read_only):
        if self.computer:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.read_only = read_only

    def _open(self, path, mode):
        return _DriveFile(self)


class _Nvm:
    def __init__(self, medium):
        self.medium = medium

    def __len__(self):
        return SECTOR

    def __getitem__(self, span):
        return self.medium.flash[:SECTOR][span]

    def __setitem__(self, span, data):
        if isinstance(span, int):
            span, data = slice(span, span + 1), bytes([data])
        assert len(self[span]) == len(data)
        if self[span] == b"\xff" * len(data):
            self.medium.program(span.start or 0, data)
        else:
            contents = self[:]
            contents[span] = data
            self.medium.erase(0)
            self.medium.program(0, contents)


class _DriveFile:
    def __init__(self, medium):
        self.medium = medium
        self.at = 0
        self.written = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert not self.written, "closing a written file rewrites its directory"

    def seek(self, offset, whence=0):
        self.at = offset + (FILE_SIZE if whence else 0)
        return self.at

    def read(self, size):
        self.medium.flush()
        start = self.medium.file_start + self.at
        self.at += size
        return bytes(self.medium.flash[start : start + size])

    def write(self, block):
        assert not self.medium.read_only
        assert len(block) == 512 and self.at % 512 == 0 and self.at < FILE_SIZE
        self.medium.write_block(self.medium.file_start + self.at, block)
        self.at += 512
        self.written = True
