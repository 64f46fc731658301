"""The emulator's own parts, against small programs and not the game."""

import subprocess
import sys

import pytest

from tests.emulated import both_runtimes, handheld

TIMINGS = """
import machine, time
i2c, page = machine.I2C(1, sda=14, scl=15, freq=400_000), bytes(1024)
def timed(work):
    start = time.ticks_us()
    work()
    return time.ticks_us() - start
print(timed(lambda: i2c.writeto(0x3C, page)), timed(lambda: sum(range(5000))))
"""


def bare(runtime="micropython", **options):
    return handheld(runtime, installed=False, **options)


def test_half_the_clock_slows_work_but_not_the_wire():
    with bare() as stock, bare(clock_hz=62_500_000) as slow:
        wire, work = map(int, stock.execute(TIMINGS).split())
        slow_wire, slow_work = map(int, slow.execute(TIMINGS).split())
        assert stock.bus_bytes == 1025
    assert wire == pytest.approx(1025 * 22.5, rel=0.02) == slow_wire
    assert slow_work == pytest.approx(2 * work, rel=0.02)


def test_a_scheduled_tap_bounces_on_time():
    with bare() as device:
        device.execute("""
            import machine, time
            edges = []
            machine.Pin(4, 0, 1).irq(lambda pin: edges.append(time.ticks_us()))
        """)
        start = device.now + 0.1
        device.tap_at(start, 4, 0.05, bounce=0.004)
        device.run(0.2)
        edges = [int(time) / 1e6 for time in device.execute("print(*edges)").split()]
    assert len(edges) == 14
    assert edges[0] == pytest.approx(start, abs=0.001)
    assert edges[-1] - edges[0] == pytest.approx(0.054, abs=0.0002)


def test_rest_is_told_from_work():
    with bare() as device:
        device.execute("import time")
        before = device.rested
        device.run(5)
        assert device.rested - before == pytest.approx(5, abs=0.01)
        device.type(b"while True: pass\x04")
        device.run(0.05)
        before = device.rested
        device.run(0.1)
        assert device.rested - before < 0.001


def test_erasing_a_blank_sector_takes_as_long_as_any_other():
    with bare() as device:
        timed = "t = time.ticks_ms(); rp2.Flash().ioctl(6, 300); print(time.ticks_ms() - t)"
        assert 45 <= int(device.execute(f"import rp2, time; {timed}")) <= 47


def test_a_cut_in_mid_erase_leaves_a_sector_neither_old_nor_blank():
    with bare() as device:
        device.execute("import rp2; flash = rp2.Flash(); flash.writeblocks(300, bytes(4096))")
        done = len(device.flash_writes)
        device.type(b"flash.ioctl(6, 300)\x04")
        device.run_until(lambda: len(device.flash_writes) > done)
        write = device.flash_writes[-1]
        device.run((write.start + write.end) / 2 - device.now)
        device.power_cycle()
        sector = device.flash[write.offset : write.offset + 4096]
    assert write.is_erase
    assert int.from_bytes(sector).bit_count() == pytest.approx(4096 * 4, rel=0.05)


@both_runtimes
def test_files_reach_the_board_and_real_mpremote_reads_them(runtime):
    with bare(runtime, files={"some folder/a long name.txt": b"hello"}) as device:
        assert device.files["some folder/a long name.txt"] == b"hello"
        with device.serving() as port:
            command = ("connect", port, "cat", "some folder/a long name.txt")
            run = subprocess.run(
                (sys.executable, "-m", "mpremote", *command), capture_output=True, timeout=60
            )
    assert run.stdout == b"hello"


def test_an_exception_on_the_board_is_raised_here():
    with bare() as device:
        from sim.emulator.handheld import BoardError

        with pytest.raises(BoardError, match="ZeroDivisionError"):
            device.execute("1 / 0")
