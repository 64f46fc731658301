"""Gives locals and private names a few short spellings, used over and over.

A board keeps every distinct name that it has met for good, at about 17 bytes each, and searches
through them all for each name that it loads. A name is changed only where we can see every use of
it. Classes and public names keep theirs.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from string import ascii_letters

from firmware.build.private_attributes import is_private, private_attributes, read_in_class_scope
from firmware.build.syntax import FUNCTIONS, find, in_scope, names_bound, names_read, walk
from firmware.build.uses import Uses, asks_function_names, inspects_variables

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Spellings = dict[str, str]  # the new name, by the old


def shorten(modules: Mapping[str, ast.Module], uses: Uses) -> None:
    """The modules, by dotted name, must be the whole program, so that no use is missed."""
    trees = modules.values()
    functions = find(ast.FunctionDef, *trees) if any(map(asks_function_names, trees)) else []
    fixed = {*dir(builtins), *(function.name for function in functions)}
    fixed |= {name for tree in trees for name in _fixed_by(tree)}
    in_use = uses.attributes | uses.keywords | uses.words
    in_use |= {name for tree in trees for name in _variables(tree) if is_private(name)}

    groups = [names - fixed for names in private_attributes(modules, uses)]
    members = _shared_spellings(groups, in_use)
    for name, tree in modules.items():
        if not inspects_variables(tree):
            outside = fixed | set(names_bound(in_scope(tree)))
            for function in _outer_functions(tree):
                _shorten_locals(function, outside, uses)
            names = [old for old in _module_variables(name, tree, uses) if old not in fixed]
            _shorten_module_variables(tree, names, in_use, members)
        _rename_members(tree, members)


def _fixed_by(tree: ast.Module) -> Iterator[str]:
    """The variables whose names mean something more: classes, and those declared global."""
    for node in walk(tree):
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Global | ast.Nonlocal):
            yield from node.names


# Locals


def _outer_functions(scope: ast.AST) -> Iterator[Function]:
    for node in in_scope(scope):
        if isinstance(node, FUNCTIONS):
            yield node
        elif isinstance(node, ast.ClassDef):
            yield from _outer_functions(node)


def _shorten_locals(function: Function, outside: set[str], uses: Uses) -> None:
    """Inner functions are renamed along with it, so that they still share its variables."""
    if find(ast.ClassDef, function):
        return
    signature = function.args
    body = function.body if isinstance(function.body, list) else [function.body]
    parameters = [node for node in ast.iter_child_nodes(signature) if isinstance(node, ast.arg)]
    nodes = [*parameters, *(node for part in body for node in walk(part))]
    by_keyword = {node.arg for node in nodes if isinstance(node, ast.arg)}
    by_keyword = {name for name in by_keyword if name in uses.keywords or uses.in_text(name)}
    kept = outside | by_keyword | _offered_by_keyword(function) | _imported(function)
    names = [name for name in names_bound(nodes) if name not in kept]
    taken = (_variables(function) - set(names)) | uses.keywords
    if any(inner.kwarg for inner in find(ast.arguments, function)):
        taken |= uses.words  # any of which could arrive as a keyword
    _rename_variables(nodes, dict(zip(names, _short_names("", taken), strict=False)))


def _offered_by_keyword(function: Function) -> set[str]:
    """The optional parameters of a public function, which code that we cannot see may name."""
    if isinstance(function, ast.Lambda) or is_private(function.name):
        return set()
    signature = function.args
    optional = signature.args[len(signature.args) - len(signature.defaults) :]
    return {parameter.arg for parameter in optional + signature.kwonlyargs}


def _imported(tree: ast.AST) -> set[str]:
    return set(names_bound(alias for alias in find(ast.alias, tree) if not alias.asname))


# Modules' variables


def _module_variables(module: str, tree: ast.Module, uses: Uses) -> Iterator[str]:
    """The private ones that no other module uses, and that no inner scope binds."""
    inner = [node for node in walk(tree) if isinstance(node, (*FUNCTIONS, ast.ClassDef))]
    shadowed = names_bound(node for scope in inner for node in in_scope(scope))
    kept = _imported(tree) | set(shadowed)
    for name in names_bound(in_scope(tree)):
        if is_private(name) and name not in kept and not uses.from_outside(module, name):
            yield name


def _shorten_module_variables(
    tree: ast.Module, names: list[str], in_use: set[str], members: Spellings
) -> None:
    """They share the members' spellings, except where a member would then hide one."""
    classes = find(ast.ClassDef, tree)
    exposed = {name for kind in classes for name in read_in_class_scope(kind)}
    hiding = {members.get(name, name) for kind in classes for name in names_bound(in_scope(kind))}
    spellings: Spellings = {}
    for name in names:
        taken = in_use | set(spellings.values()) | (hiding if name in exposed else set())
        spellings[name] = next(_short_names("_", taken))
    _rename_variables(walk(tree), spellings)


# Attributes and methods


def _shared_spellings(groups: list[set[str]], taken: set[str]) -> Spellings:
    """Two names get the same spelling unless they are in one group. The commonest choose first."""
    spellings: Spellings = {}
    for name, _ in Counter(name for group in groups for name in sorted(group)).most_common():
        beside = {spellings.get(other, "") for group in groups if name in group for other in group}
        spellings[name] = next(_short_names("_", taken | beside))
    return spellings


def _rename_members(tree: ast.Module, spellings: Spellings) -> None:
    for node in find(ast.Attribute, tree):
        node.attr = spellings.get(node.attr, node.attr)
    for kind in find(ast.ClassDef, tree):
        _rename_variables(in_scope(ast.Module(kind.body, [])), spellings)


# Spelling


def _variables(tree: ast.AST) -> set[str]:
    return names_read(tree) | set(names_bound(walk(tree)))


def _rename_variables(nodes: Iterable[ast.AST], spellings: Spellings) -> None:
    for node in nodes:
        match node:
            case ast.Name(id=name) if name in spellings:
                node.id = spellings[name]
            case ast.arg(arg=name) if name in spellings:
                node.arg = spellings[name]
            case ast.alias(asname=str(name)) if name in spellings:
                node.asname = spellings[name]
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ExceptHandler() if node.name:
                node.name = spellings.get(node.name, node.name)


def _short_names(prefix: str, taken: Collection[str]) -> Iterator[str]:
    """a to Z, then a1 to Z1, and so on."""
    names = (f"{prefix}{letter}{lap or ''}" for lap in count() for letter in ascii_letters)
    return (name for name in names if name not in taken)
