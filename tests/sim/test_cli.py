import os
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version

import pytest

from firmware.errors import UserError
from sim import cli
from sim.commands import demo, play


def test_no_command_means_play():
    assert cli.parse([]).run is play.run
    assert cli.parse(["--seed", "7"]).seed == 7


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_has_help(name, capsys):
    assert cli.main([name, "--help"]) == 0
    summary = import_module("sim.commands." + name.replace("-", "_")).__doc__
    assert summary.split()[0] in capsys.readouterr().out


def test_version(capsys):
    assert cli.main(["--version"]) == 0
    assert capsys.readouterr().out == f"quadromino {version('quadromino')}\n"


@pytest.mark.parametrize(
    "words, cause",
    [(["dance"], "'dance'"), (["play", "--sed"], "--sed"), (["--seed", "-1"], "'-1' is not")],
)
def test_bad_arguments_get_one_line(words, cause, capsys):
    assert cli.main(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    "error, code, line",
    [
        (UserError("two\nlines\x1b[2J is empty"), 1, r"two\nlines\x1b[2J is empty"),
        (PermissionError(13, "Permission denied", "game.qdm"), 1, "game.qdm: Permission denied"),
        (OSError("the port went away"), 1, "the port went away"),
        (KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_failures_get_one_line(error, code, line, monkeypatch, capsys):
    def fail(args):
        raise error

    monkeypatch.setattr(demo, "run", fail)
    assert cli.main(["demo"]) == code
    assert capsys.readouterr().err == f"quadromino: {line}\n"


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sim", "demo", "--frames", "1"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_command_imports_only_what_it_needs():
    script = "import sys, sim.cli; sim.cli.main(['demo', '--frames', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "sim.commands.demo" in loaded
    assert not {"pygame", "blessed", "PIL", "rp2040py", "sim.commands.flash"} & set(loaded)
