"""A host and a TCP port, as people write them."""

from argparse import ArgumentTypeError
from typing import NamedTuple

from sim.arguments import whole_number

THIS_MACHINE = "127.0.0.1"
_LAST_PORT = 65535


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def to_listen_at(text: str) -> Address:
    """[HOST:]PORT. Port 0 is any that is free."""
    host, _, port = text.strip().rpartition(":")
    return Address(host.strip("[]") or THIS_MACHINE, whole_number(0, _LAST_PORT)(port))


def to_join(text: str) -> Address:
    host, _, port = text.strip().rpartition(":")
    if not host:
        raise ArgumentTypeError(f"{text!r} is not HOST:PORT, such as {THIS_MACHINE}:7777")
    return Address(host.strip("[]"), whole_number(1, _LAST_PORT)(port))
