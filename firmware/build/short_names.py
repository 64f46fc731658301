"""Gives locals, private names and the core's inner names a few short spellings, used over and over.

A board keeps every distinct name that it has met for good, at about 17 bytes each, and searches
through them all for each name that it loads.
"""

import ast
import builtins
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product
from string import ascii_letters

_NAME_FIELDS = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.Attribute: "attr",
    ast.alias: "name",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
}


# The names in these stay as they are, for code that is typed at a board's prompt.
_INTERFACE = {
    "core.app",
    "core.buttons",
    "core.chance",
    "core.controls",
    "core.games.game",
    "core.games.catalog",
    "core.options",
    "core.play.rules",
    "core.storage.store",
    "core.draw.frame",
}
_BUILT_IN = {name for thing in (builtins, str, bytearray, list, dict, int) for name in dir(thing)}


def shorten(modules: Mapping[str, ast.Module]) -> None:
    """The modules, by dotted name, must be the whole program, so that no use is missed."""
    trees = modules.values()
    nodes = [node for tree in trees for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    for tree in trees:
        outside = set(_bound_at_top(tree)) | set(dir(builtins)) | keywords
        for function in _outer_functions(tree):
            _shorten_locals(function, outside)
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)] + list(modules)
    spelt_out = {word for text in texts if isinstance(text, str) for word in text.split(".")}
    shared = {
        name
        for module, tree in modules.items()
        if module in _INTERFACE or not module.startswith("core.")
        for name in _names(ast.walk(tree))
        if not _is_private(name)
    }
    _rename(nodes, _shared_spellings(trees, spelt_out | keywords | shared | _BUILT_IN))


def _shorten_locals(function: ast.FunctionDef, kept: set[str]) -> None:
    """A parameter with a default keeps its name, since users' code may pass it by keyword."""
    nodes = [node for node in ast.walk(function) if isinstance(node, ast.Name | ast.arg)]
    optional = function.args.args[len(function.args.args) - len(function.args.defaults) :]
    kept = kept | {parameter.arg for parameter in optional + function.args.kwonlyargs}
    for node in ast.walk(function):
        if isinstance(node, ast.Global | ast.Nonlocal):
            kept.update(node.names)
        elif isinstance(node, ast.ClassDef):
            return
    bound = [node for node in nodes if isinstance(node, ast.arg) or type(node.ctx) is ast.Store]
    names = [name for name in dict.fromkeys(_names(bound)) if name not in kept]
    taken = set(_names(nodes)) - set(names)
    free = (name for name in _spellings() if name not in taken)
    _rename(nodes, dict(zip(names, free, strict=False)))


def _shared_spellings(trees: Collection[ast.Module], kept: set[str]) -> dict[str, str]:
    """Two names share a spelling unless they meet in one module, or in classes of one line."""
    used = {tree: set(_names(ast.walk(tree))) for tree in trees}
    classes = {tree: [node for node in tree.body if type(node) is ast.ClassDef] for tree in trees}
    circles = [set().union(*(used[kin] for kin in _ancestry(tree, classes))) for tree in trees]
    defined = {name for tree in trees for name in _definitions(tree) if len(name) > 1}
    spellings: dict[str, str] = {}
    for name in sorted(defined - kept):
        if not name.startswith("__"):
            neighbours = set().union(*(circle for circle in circles if name in circle))
            taken = {spellings.get(other, other) for other in neighbours}
            spellings[name] = next(new for new in _spellings("_") if new not in taken)
    return spellings


def _ancestry(
    tree: ast.Module, classes: Mapping[ast.Module, list[ast.ClassDef]]
) -> set[ast.Module]:
    """A module, and those that define the classes that its own descend from."""
    bases = {name for node in classes[tree] for name in _names(node.bases)}
    bases -= set(_names(classes[tree]))
    parents = [kin for kin in classes if not bases.isdisjoint(_names(classes[kin]))]
    return {tree}.union(*(_ancestry(parent, classes) for parent in parents))


def _definitions(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        stored = isinstance(getattr(node, "ctx", None), ast.Store)
        if stored or isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from _names([node])


def _bound_at_top(tree: ast.Module) -> Iterator[str]:
    """Also functions, imports and caught exceptions at any depth, which keep their names."""
    for statement in tree.body:
        if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield from _names(ast.walk(statement))
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name


def _outer_functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        else:
            yield from _outer_functions(child)


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__") and name != "_"


def _names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    return (getattr(node, _NAME_FIELDS[type(node)]) for node in nodes if type(node) in _NAME_FIELDS)


def _rename(nodes: Iterable[ast.AST], spellings: Mapping[str, str]) -> None:
    for node in nodes:
        field = _NAME_FIELDS.get(type(node))
        if field and getattr(node, field) in spellings:
            setattr(node, field, spellings[getattr(node, field)])


def _spellings(prefix: str = "") -> Iterator[str]:
    yield from (prefix + letter for letter in ascii_letters)
    yield from (prefix + letter + digit for letter, digit in product(ascii_letters, "0123456789"))
