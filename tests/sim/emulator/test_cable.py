"""Each port's UART as a Cable, and the wires between emulated handhelds."""

import pytest

from firmware.install import boards
from tests.emulated import both_runtimes, handheld, ring

PORTS = {"micropython": "MicroPythonPort", "circuitpython": "CircuitPythonPort"}
OPEN = """
from firmware.device.{runtime}.port import {port}
port = {port}({profile})
cable, buffer, got = port.cable, bytearray(96), bytearray()
"""
# Counts round the ring, a packet a frame, and keeps what it hears.
CHATTER = b"""
for frame in range(30):
    buffer[:8] = bytes(range(8 * frame, 8 * frame + 8))
    cable.write(buffer, 8 * (frame < 25))
    port.pause(17)
    got.extend(buffer[: cable.read(buffer)])
print("heard", list(got))
\x04"""


def opened(board):
    code = OPEN.format(runtime=board.runtime, port=PORTS[board.runtime], profile=board.profile)
    board.execute(code)
    return board


def heard_on(wired):
    for board in wired.handhelds:
        board.type(CHATTER)
    wired.run_until(lambda: all("]" in b.console.partition("heard")[2] for b in wired.handhelds))
    texts = (b.console.partition("heard [")[2].partition("]")[0] for b in wired.handhelds)
    return [[int(number) for number in text.split(",") if number] for text in texts]


@pytest.mark.slow
@pytest.mark.parametrize("pins", [{"tx": 0, "rx": 1}, {"tx": 20, "rx": 21}], ids=str)
def test_micropython_and_circuitpython_hear_all_that_the_other_sends(pins):
    with ring(PORTS, autostart=False, board=boards.load("pico") | pins) as wired:
        assert all(opened(board).rx_is_pulled_up for board in wired.handhelds)
        assert heard_on(wired) == [list(range(200))] * 2


def test_a_wire_spoils_its_share_of_bytes_and_a_pulled_one_carries_none():
    with ring(["micropython"] * 2, autostart=False, faults=0.2) as wired:
        wired.wires[1].is_pulled = True
        for board in wired.handhelds:
            opened(board)
        nothing, some = heard_on(wired)
    assert nothing == [] and 20 < wired.wires[0].spoiled < 60
    assert 160 < len(some) < 200 and some != sorted(some)


def test_a_fast_crystal_gains_time():
    with ring(["micropython"] * 2, installed=False, autostart=False, rates=(1, 1.005)) as wired:
        wired.run(0.2)
        assert [board.now for board in wired.handhelds] == pytest.approx([0.2, 0.201], abs=1e-4)


@pytest.mark.slow
@both_runtimes
def test_the_cable_does_not_allocate_and_keeps_what_comes_while_the_loop_dozes(runtime):
    with opened(handheld(runtime, autostart=False)) as board:
        for byte in range(250):
            board.hear(byte)
            board.run(0.0001)
        printed = board.execute("""
            import gc
            def use():
                before, total = gc.mem_alloc(), 0
                for _ in range(5):
                    total += cable.read(buffer)
                    cable.write(buffer, 14)
                print(gc.mem_alloc() - before, total)
            use()
        """)
    assert printed.split() == ["0", "250"]


def test_a_profile_from_before_the_link_leaves_its_pins_alone():
    with handheld(autostart=False) as board:
        old = {key: value for key, value in board.profile.items() if key not in ("tx", "rx")}
        board.execute(OPEN.format(runtime=board.runtime, port=PORTS[board.runtime], profile=old))
        assert board.execute("print(cable)") == "None\n" and not board.rx_is_pulled_up
