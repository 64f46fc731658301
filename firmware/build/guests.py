"""Finds the modules that can be joined to one that imports them: guests, and their host.

A module can be a guest if its host has been loaded wherever else it is imported. The same code
then runs in the same order as before, and no more of it.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Mapping, Sequence

from firmware.build.syntax import bound_name, find, names_read, top_level_names
from firmware.build.uses import Uses, inspects_variables

_BUILT_INS = set(dir(builtins))


def guests_by_host(
    modules: Mapping[str, ast.Module], uses: Uses, resident: Sequence[str]
) -> dict[str, set[str]]:
    """The `resident` modules are loaded in that order before any others, and are never unloaded."""
    imports = _Imports(modules)
    fixed = {name for name, tree in modules.items() if _is_fixed(tree)}
    waiting = sorted(modules, key=lambda name: -len(imports.loaded_by(name)))
    free = set(modules) - fixed - set(resident) - {name for name in modules if uses.holds(name)}
    free -= {name.rpartition(".")[0] for name in modules}
    free -= {alias.name for node in find(ast.Import, *modules.values()) for alias in node.names}
    named = {name for name in modules if uses.names(name)}  # these may be loaded with no host
    found: dict[str, set[str]] = {}
    for host in dict.fromkeys([*resident, *waiting]):
        if host in fixed or any(host in guests for guests in found.values()):
            continue
        guests = imports.loaded_by(host) & free - {host} - (set() if host in resident else named)
        while refused := imports.needed_apart(host, guests, host in resident) or _clashing(
            [host, *sorted(guests)], modules
        ):
            guests -= refused
        if guests:
            found[host] = guests
            free -= {host, *guests}
    return found


class _Imports:
    """Who takes names from which of our modules, and what is sure to be loaded by then."""

    def __init__(self, modules: Mapping[str, ast.Module]) -> None:
        self._sources = {
            name: self._taken_from(tree.body, modules) for name, tree in modules.items()
        }
        self._sites: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for name, tree in modules.items():
            before: dict[ast.AST, list[str]] = {}
            for body in (tree.body, *(function.body for function in find(ast.FunctionDef, tree))):
                for at, statement in enumerate(body):
                    if isinstance(statement, ast.ImportFrom):
                        before[statement] = self._taken_from(body[:at], modules)
            for statement in find(ast.ImportFrom, tree):
                self._sites[statement.module or ""].append((name, before.get(statement, [])))

    @staticmethod
    def _taken_from(body: list[ast.stmt], modules: Mapping[str, ast.Module]) -> list[str]:
        sources = (node.module for node in body if isinstance(node, ast.ImportFrom))
        return [source for source in sources if source and source in modules]

    def loaded_by(self, *modules: str) -> set[str]:
        """Those, and all that loading them is sure to load."""
        found = list(modules)
        for importer in found:
            found += set(self._sources[importer]).difference(found)
        return set(found)

    def needed_apart(self, host: str, guests: set[str], is_resident: bool) -> set[str]:
        """The guests that are imported somewhere before the host has been loaded."""
        early = self.loaded_by(host)
        return {
            guest
            for guest in guests
            for importer, before in self._sites[guest]
            if importer != host and importer not in guests
            if importer in early or not (is_resident or host in self.loaded_by(*before))
        }


def _is_fixed(tree: ast.Module) -> bool:
    """Whether it looks at its own name or variables, or binds one of those a second time."""
    return bool(
        inspects_variables(tree)
        or names_read(tree) & {"__name__", "__file__"}
        or find(ast.Global, tree)
        or any(count > 1 for count in top_level_names(tree).values())
    )


def _clashing(members: list[str], modules: Mapping[str, ast.Module]) -> set[str]:
    """The first module that has another meaning for a name than one before it, if there is one."""
    meanings: dict[str, tuple[str, str]] = {}
    for member in members if members[1:] else ():
        tree = modules[member]
        for name in {*top_level_names(tree), *(names_read(tree) & _BUILT_INS)}:
            origin = _origin(member, name, modules)
            if meanings.setdefault(name, origin) != origin:
                return {member}
    return set()


def _origin(module: str, name: str, modules: Mapping[str, ast.Module]) -> tuple[str, str]:
    """The module that defines what a name stands for, and its name there."""
    if module not in modules:
        return module, name
    for statement in modules[module].body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                if bound_name(alias) == name and isinstance(statement, ast.Import):
                    return alias.name, ""
                if bound_name(alias) == name and isinstance(statement, ast.ImportFrom):
                    return _origin(statement.module or "", alias.name, modules)
    is_built_in = name in _BUILT_INS and name not in top_level_names(modules[module])
    return "builtins" if is_built_in else module, name
