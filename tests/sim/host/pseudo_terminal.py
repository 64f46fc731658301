"""Runs a command on a pseudo-terminal that answers queries as a real terminal would."""

import os
import re
import select
import subprocess
import time

import pytest

termios = pytest.importorskip("termios", reason="there are no pseudo-terminals here")

_QUERY = re.compile(rb"\x1b\[(?:c|6n|\?u|\?1004\$p)")
_ANSWERS = {b"\x1b[c": b"\x1b[?62c", b"\x1b[6n": b"\x1b[1;1R", b"\x1b[?1004$p": b"\x1b[?1004;2$y"}
_LINE = re.compile(r"\x1b\[(\d+);1H([^\x1b]*)")
_PATIENCE_SECONDS = 20


class PseudoTerminal:
    def __init__(self, command, folder, size=(24, 80), kitty=False, **variables):
        self.output = b""
        self._answered = 0
        self._answers = _ANSWERS | ({b"\x1b[?u": b"\x1b[?0u"} if kitty else {})
        self._ours, self._theirs = os.openpty()
        termios.tcsetwinsize(self._ours, size)
        self._modes_before = termios.tcgetattr(self._theirs)
        environment = {"HOME": str(folder), "TERM": "xterm", "PYTHONUTF8": "1"} | variables
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs)
        self.process = subprocess.Popen(command, cwd=folder, env=environment, **streams)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._theirs)

    @property
    def lines(self):
        """What is on the screen, by line number from 1."""
        writes = _LINE.findall(self.output.decode(errors="ignore"))
        return {int(number): text.rstrip() for number, text in writes}

    @property
    def is_restored(self):
        switches = ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1004h", b"?1004l"))
        undone = all(self.output.rfind(on) < self.output.rfind(off) for on, off in switches)
        return undone and termios.tcgetattr(self._theirs) == self._modes_before

    def type(self, keys):
        os.write(self._ours, keys)

    def hang_up(self):
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    def shows(self, picture):
        """Whether these lines of text are on the screen, one under the other."""
        screen = self.lines
        return any(
            all(line.strip() in screen.get(top + y, "") for y, line in enumerate(picture))
            for top in screen
        )

    def wait_for(self, condition):
        end = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < end, self.output[-2000:].decode(errors="replace")
            self._read(0.01)

    def finish(self):
        self.wait_for(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        return self.process.returncode

    def _read(self, seconds):
        if not select.select([self._ours], [], [], seconds)[0]:
            return False
        self.output += os.read(self._ours, 1 << 16)
        for query in _QUERY.finditer(self.output, self._answered):
            self._answered = query.end()
            self.type(self._answers.get(query[0], b""))
        return True
