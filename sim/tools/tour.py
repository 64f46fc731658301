"""A walk through every screen by the buttons: for the contact sheet, and the golden images."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules

from sim.tools import walks


@dataclass(frozen=True)
class Shot:
    name: str
    screen: type
    pixels: bytes
    orientation: int


def shots() -> Iterator[Shot]:
    for module in iter_modules(walks.__path__, walks.__name__ + "."):
        for walk in import_module(module.name).WALKS:
            for name, handset in walk():
                app = handset.app
                yield Shot(name, type(app.shell.screen), handset.pixels, app.orientation)
