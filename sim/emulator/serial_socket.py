"""The emulated board's serial port on a loopback socket, for real mpremote."""

import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from select import select
from threading import Event

from sim.emulator.chip import Chip

_SLICE_SECONDS = 0.002
_YIELD_SECONDS = 0.0003  # with no wait at all, a client in this process can be starved of the GIL


@contextmanager
def serving(chip: Chip) -> Iterator[str]:
    """Runs the chip in a thread, no faster than real time, and gives the port's address."""
    done = Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        relay = pool.submit(_relay, chip, server, done)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            done.set()
            relay.result()


def _relay(chip: Chip, server: socket.socket, done: Event) -> None:
    while not done.is_set():
        if _run_until_readable(chip, server):
            with server.accept()[0] as client, suppress(ConnectionError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                _converse(chip, client, done)


def _converse(chip: Chip, client: socket.socket, done: Event) -> None:
    sent = len(chip.output)
    while not done.is_set():
        if _run_until_readable(chip, client):
            if not (typed := client.recv(4096)):
                return
            chip.type(typed)
        if fresh := chip.output[sent:]:
            client.sendall(fresh)
            sent += len(fresh)


def _run_until_readable(chip: Chip, connection: socket.socket) -> bool:
    """Runs one slice; whether something has come in by the time that it should end."""
    end, printed = time.monotonic() + _SLICE_SECONDS, len(chip.output)
    chip.run(_SLICE_SECONDS)
    patience = 0 if len(chip.output) > printed else end - time.monotonic()
    return bool(select([connection], [], [], max(patience, _YIELD_SECONDS))[0])
