import os

import pytest

from firmware.errors import UserError
from sim.output import check_distinct, check_writable, claim_numbered, replacing


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.gif"
    path.write_bytes(b"old")
    return path


def test_a_failed_run_keeps_the_old_file_and_leaves_no_litter(old):
    check_writable(old)
    with pytest.raises(KeyboardInterrupt), replacing(old) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


def test_links_and_permissions_survive(old):
    old.chmod(0o600)
    link = old.with_name("link")
    link.symlink_to(old)
    with replacing(link) as file:
        file.write(b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    with replacing(pipe) as file:
        file.write(b"new")
    assert os.read(reader, 9) == b"new"
    os.close(reader)
    assert pipe.is_fifo()


@pytest.mark.parametrize("name, cause", [(".", "is a folder"), ("no/such.gif", "No such file")])
def test_an_unwritable_place_is_named(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        check_writable(tmp_path / name)


def test_one_file_under_two_names_is_refused(old):
    link = old.with_name("link")
    link.symlink_to(old)
    with pytest.raises(UserError, match="named twice"):
        check_distinct(old, link)


def test_numbered_names_are_never_reused(old):
    old.with_name("old-2.gif").write_bytes(b"mine")
    assert [claim_numbered(old).name for _ in range(2)] == ["old-1.gif", "old-3.gif"]
    assert old.with_name("old-2.gif").read_bytes() == b"mine"
