import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path for top in ("core", "firmware", "sim") for path in (ROOT / top).rglob("*.py"))

# Lowest first: a module may import from its own layer and those before it.
LAYERS = (
    ("core",),
    ("core.games.falling", "core.games.table"),
    ("core.screens", "core.menus"),
    ("core.app",),
    ("firmware", "firmware.device"),
    ("firmware.build",),
    ("firmware.install",),
    ("sim",),
)
ON_EVERY_PYTHON = {"binascii", "struct"}
ONLY_FOR_TYPES = {"typing", "collections.abc"}
PLATFORM = {"machine", "micropython", "framebuf", "vfs", "busio", "keypad", "microcontroller"}


def dotted(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def layer(module):
    matches = [
        (len(name), height)
        for height, names in enumerate(LAYERS)
        for name in names
        if f"{module}.".startswith(f"{name}.")
    ]
    return max(matches)[1] if matches else -1


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and layer(node.module) >= 0:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def offenders(is_wrong, *tops):
    return [
        (dotted(path), name)
        for path in SOURCES
        if dotted(path).startswith(tops)
        for name in imports(path)
        if is_wrong(dotted(path), name)
    ]


def test_imports_go_one_way():
    assert not offenders(lambda module, name: layer(name) > layer(module), "")


def test_the_core_needs_no_hardware_clock_or_file():
    allowed = ON_EVERY_PYTHON | ONLY_FOR_TYPES
    assert not offenders(lambda _, name: layer(name) < 0 and name not in allowed, "core")


def test_only_the_ports_know_the_platform():
    assert not offenders(lambda module, name: name in PLATFORM and "python." not in module, "")


@pytest.mark.parametrize("one, other", [("falling", "table"), ("table", "falling")])
def test_the_falling_and_table_games_do_not_load_each_other(one, other):
    tops = (f"core.games.{one}",)
    assert not offenders(lambda _, name: f".{other}." in name, *tops)
