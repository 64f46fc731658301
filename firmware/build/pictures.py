"""Turns the fonts and tiles that are drawn in the source into their bytes, ahead of time.

A board then loads neither the pictures nor the module that reads them.
"""

import ast
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from firmware.build.syntax import bound_name, find, name_read_by, names_bound, walk
from firmware.errors import UserError

PICTURES = "core.draw.pictures"  # its functions must be pure


def evaluate_pictures(modules: Mapping[str, ast.Module]) -> None:
    """Replaces each call of one of its functions that has only constant arguments."""
    offered: dict[str, Any] = {"__name__": PICTURES}
    exec(ast.unparse(modules[PICTURES]), offered)
    for module, tree in modules.items():
        imported = dict(_imported(tree, offered))
        everywhere = _bound_once(imported, names_bound(walk(tree)))
        _Evaluator(module, everywhere).visit(tree)
        # A function's local of the same name hides nothing from the module's own statements.
        plain = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
        at_top = names_bound(
            [*tree.body, *(part for node in plain for part in walk(node) if part is not node)]
        )
        if not list(find(ast.Global, tree)):
            for node in plain:
                _Evaluator(module, _bound_once(imported, at_top)).visit(node)


def _bound_once(functions: Mapping[str, Any], bound: Mapping[str, int]) -> dict[str, Any]:
    return {name: value for name, value in functions.items() if bound[name.partition(".")[0]] == 1}


def _imported(tree: ast.Module, offered: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for statement in find(ast.ImportFrom, tree):
        for alias in statement.names:
            if statement.module == PICTURES and alias.name in offered:
                yield bound_name(alias), offered[alias.name]
            elif f"{statement.module}.{alias.name}" == PICTURES:
                yield from ((f"{bound_name(alias)}.{name}", offered[name]) for name in offered)


class _Evaluator(ast.NodeTransformer):
    def __init__(self, module: str, functions: Mapping[str, Callable[..., object]]) -> None:
        self._module = module
        self._functions = functions

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function = self._functions.get(name_read_by(node.func))
        if function is None or not all(keyword.arg for keyword in node.keywords):
            return node
        try:
            arguments = [ast.literal_eval(argument) for argument in node.args]
            keywords = {str(word.arg): ast.literal_eval(word.value) for word in node.keywords}
        except ValueError:
            return node
        try:
            value = function(*arguments, **keywords)
        except Exception as error:
            place = f"{self._module}, line {node.lineno}"
            raise UserError(f"{place}: cannot read the picture: {error}") from error
        return ast.parse(repr(value), mode="eval").body if _is_constant(value) else node


def _is_constant(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_constant, value))
    return type(value) in (bytes, str, int)
