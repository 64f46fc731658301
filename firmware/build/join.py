"""Puts the code of a module where it is imported, so that a board loads one module for several.

Each module costs about 250 bytes of heap for its names and tables, whatever is in it.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence

from firmware.build.guests import guests_by_host
from firmware.build.private_attributes import is_private
from firmware.build.syntax import bound_name, find, names_read, top_level_names
from firmware.build.uses import Uses


def join(modules: Mapping[str, ast.Module], uses: Uses, resident: Sequence[str]) -> dict[str, str]:
    """Moves each guest's code to its host, and has the whole program import it from there.

    Gives a line for each guest's own file, so that code from outside the build can still import it.
    """
    for tree in modules.values():
        tree.body = [new for old in tree.body for new in _as_from_imports(old, tree, modules)]
    plan = guests_by_host(modules, uses, resident)
    hosts = {guest: host for host, guests in plan.items() for guest in guests}
    forwards = {}
    for guest, host in hosts.items():
        public = [name for name in top_level_names(modules[guest]) if not is_private(name)]
        forwards[guest] = f"from {host} import {','.join(public)}" if public else f"import {host}"
    for host, guests in plan.items():
        modules[host].body = list(_expanded(host, modules, set(guests), guests, set()))
    for guest in hosts:
        modules[guest].body = []
    for statement in find(ast.ImportFrom, *modules.values()):
        statement.module = hosts.get(statement.module or "", statement.module)
    for tree in modules.values():
        for at, node in enumerate(tree.body):
            if isinstance(node, ast.ImportFrom) and not node.names:
                tree.body[at] = ast.parse(f"import {node.module}").body[0]
    return forwards


def _as_from_imports(
    statement: ast.stmt, tree: ast.Module, modules: Mapping[str, ast.Module]
) -> list[ast.stmt]:
    """A module of ours that is imported only to be loaded counts as one that gives no names."""
    if isinstance(statement, ast.Import):
        read = names_read(tree)
        if all(
            alias.name in modules and bound_name(alias) not in read for alias in statement.names
        ):
            return [ast.ImportFrom(alias.name, [], 0) for alias in statement.names]
    return [statement]


def _expanded(
    module: str,
    modules: Mapping[str, ast.Module],
    waiting: set[str],
    guests: set[str],
    bound: set[str],
) -> Iterator[ast.stmt]:
    """Its statements, with each guest's where that would have been run. No name is bound twice."""
    for statement in modules[module].body:
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            bound.update(top_level_names(ast.Module([statement], [])))
            yield statement
            continue
        source = statement.module if isinstance(statement, ast.ImportFrom) else None
        if source in waiting:
            waiting.remove(source)
            yield from _expanded(source, modules, waiting, guests, bound)
        new = [alias for alias in statement.names if bound_name(alias) not in bound]
        bound.update(map(bound_name, new))
        if source in guests:
            yield from ast.parse("\n".join(f"{bound_name(a)} = {a.name}" for a in new)).body
        elif new or not statement.names:
            statement.names = new
            yield statement
