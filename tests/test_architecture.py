"""The arrows of docs/architecture.md."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

from core.games.catalog import GAMES

ROOT = Path(__file__).parent.parent
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for top in ("core", "firmware", "sim")
    for path in (ROOT / top).rglob("*.py")
}

# Lowest first: a module may import from its own layer and those before it.
LAYERS = (
    ("core",),
    ("core.play", "core.link"),
    ("core.draw",),
    ("core.games",),
    ("core.storage", "core.link.lobby"),
    ("core.screens",),
    ("core.menus", "core.loader", "core.restart"),
    ("core.navigator", "core.launcher", "core.link.driver"),
    ("core.app",),
    ("firmware", "firmware.device"),
    ("firmware.build",),
    ("firmware.install",),
    ("sim",),
    ("sim.tools", "sim.commands.bench"),
)
ON_EVERY_PYTHON = {"binascii", "struct", "sys"}
ONLY_FOR_TYPES = {"typing", "collections.abc"}
PLATFORM = {"machine", "micropython", "framebuf", "vfs", "busio", "keypad", "microcontroller"}
FOLDERS = [type(game.modes[0]).__module__.rpartition(".")[0] for game in GAMES]
DECLARING = ("core.games.game", "core.games.linked_game")

# Within the games: a declaration, then view, then bot, then rules.
RULES, BOT, VIEW, DECLARATION = range(4)


def imports_in(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in SOURCES else node.module


TREES = {module: ast.parse(path.read_text("utf-8")) for module, path in SOURCES.items()}
IMPORTS = {module: set(imports_in(ast.walk(tree))) for module, tree in TREES.items()}


def within(module, *packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def layer(module):
    matches = [
        (len(name), height)
        for height, names in enumerate(LAYERS)
        for name in names
        if within(module, name)
    ]
    return max(matches)[1] if matches else -1


def part(module):
    words = set(module.replace("_", ".").split("."))
    if words & {"game", "catalog"}:
        return DECLARATION
    if words & {"view", "lesson", "draw", "rocket"}:
        return VIEW
    return BOT if words & {"bot", "seats"} and within(module, "core.games") else RULES


def offenders(is_wrong, top="core"):
    return [
        (module, name)
        for module, names in IMPORTS.items()
        if not top or within(module, top)
        for name in names
        if is_wrong(module, name)
    ]


def test_imports_go_one_way():
    assert not offenders(lambda module, name: layer(name) > layer(module), "")


def test_no_imports_make_a_circle():
    """Those inside functions, and those only for types, count too."""
    TopologicalSorter(IMPORTS).prepare()


def test_the_core_needs_no_hardware_clock_or_file():
    allowed = ON_EVERY_PYTHON | ONLY_FOR_TYPES
    assert not offenders(lambda _, name: layer(name) < 0 and name not in allowed)


def test_only_the_ports_know_the_platform():
    assert not offenders(lambda module, name: name in PLATFORM and "python." not in module, "")


def test_rules_import_no_bot_or_drawing_and_a_bot_no_drawing():
    def is_wrong(module, name):
        return part(name) > part(module) and name not in DECLARING

    assert not offenders(is_wrong, "core.games")


def test_a_game_imports_only_from_its_own_folder_and_those_that_it_shares():
    def is_wrong(module, name):
        is_private = any(within(name, own) and not within(module, own) for own in FOLDERS)
        is_stranger = within(module, "core.games") and within(name, "core.games") and (
            name not in DECLARING and name.split(".")[2] != module.split(".")[2]
        )  # fmt: skip
        return (is_private or is_stranger) and module != "core.games.catalog"

    assert not offenders(is_wrong)


def test_a_declaration_loads_no_rules_bot_or_view_until_it_is_asked():
    for folder in FOLDERS:
        loaded = set(imports_in(TREES[folder + ".game"].body))
        for name in loaded:
            if within(name, folder) and "choices" not in name:
                assert part(name) == DECLARATION
                assert not [
                    other for other in imports_in(TREES[name].body) if within(other, folder)
                ]


def test_no_module_is_named_by_a_string():
    calls = [
        (module, node.lineno)
        for module, tree in TREES.items()
        if within(module, "core") and module != "core.restart"  # which keeps no list of them
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and node.id == "__import__"
    ]
    assert not calls
