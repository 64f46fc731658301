"""Every screen, against its golden image. After a change that is meant, run `make docs`."""

import importlib
import pkgutil
from pathlib import Path

import pytest
from PIL import Image

import core.menus
from core.screens.shell import Screen
from sim.export.picture import to_bitmap
from sim.tools.tour import shots

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture(scope="module")
def tour():
    return list(shots())


def test_each_screen_matches_its_golden_image(tour):
    drawn = {shot.name: to_bitmap(shot.pixels, shot.orientation).tobytes() for shot in tour}
    kept = {path.stem: Image.open(path).tobytes() for path in GOLDEN.glob("*.png")}
    assert not {name for name in drawn | kept if drawn.get(name) != kept.get(name)}


def leaves(base):
    for screen in base.__subclasses__():
        if screen.__module__.startswith("core."):
            yield from leaves(screen) if screen.__subclasses__() else [screen]


def test_the_tour_misses_no_screen(tour):
    importlib.import_module("core.screens.play")
    for module in pkgutil.iter_modules(core.menus.__path__, "core.menus."):
        importlib.import_module(module.name)
    assert not set(leaves(Screen)) - {shot.screen for shot in tour}
