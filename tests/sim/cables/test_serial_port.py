"""A pseudo-terminal stands in for the adapter."""

import os
import select

import pytest

from firmware.errors import UserError
from sim.cables.serial_port import SerialCable
from tests.sim.cables.sockets import taken

pty = pytest.importorskip("pty")
EVERY_BYTE = bytes(range(256))


def plug_in(name):
    far, near = pty.openpty()
    name.unlink(missing_ok=True)
    name.symlink_to(os.ttyname(near))
    os.close(near)
    return far


def assert_carries_every_byte(cable, far):
    os.write(far, EVERY_BYTE)
    cable.write(bytearray(EVERY_BYTE + b"more"), 256)
    sent = got = b""
    while len(sent) < 256 and select.select([far], [], [], 5)[0]:
        sent += os.read(far, 1000)
    for _ in range(100_000):
        if (got := got + taken(cable)) == EVERY_BYTE:
            break
    assert sent == got == EVERY_BYTE


def test_an_adapter_that_is_unplugged_and_plugged_in_again(tmp_path):
    far, now = plug_in(tmp_path / "usb"), [0.0]
    cable = SerialCable(str(tmp_path / "usb"), lambda: now[0])
    assert_carries_every_byte(cable, far)
    (tmp_path / "usb").unlink()
    os.close(far)
    cable.write(bytearray(4), 4)
    assert taken(cable) == b"" and cable.lost.endswith("usb has been unplugged")
    far, now[0] = plug_in(tmp_path / "usb"), 1.0
    assert taken(cable) == b"" and not cable.lost
    assert_carries_every_byte(cable, far)
    cable.close()
    os.close(far)


def test_a_port_that_is_missing_or_in_use(tmp_path):
    with pytest.raises(UserError, match="usb: No such file or directory$"):
        SerialCable(str(tmp_path / "usb"))
    far = plug_in(tmp_path / "usb")
    first = SerialCable(str(tmp_path / "usb"))
    with pytest.raises(UserError, match="another program is using it"):
        SerialCable(str(tmp_path / "usb"))
    first.close()
    os.close(far)
