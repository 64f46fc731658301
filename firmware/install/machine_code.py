"""Gives core.fast's mark its meaning on a board: MicroPython's viper compiler, or nothing."""

import ast
from typing import Any

_MARK = "inner_loop"
_VIPER_TYPES = {"int": "int", "bytes": "ptr8", "bytearray": "ptr8", "bytes | bytearray": "ptr8"}


def apply_marks(tree: ast.Module, machine_code: bool) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and _decorators(node) == [_MARK]:
            node.decorator_list = []
            if machine_code:
                _make_viper(node)


def is_viper(function: ast.FunctionDef) -> bool:
    return _decorators(function) == ["micropython.viper"]


def _decorators(function: ast.FunctionDef) -> list[str]:
    return [ast.unparse(decorator) for decorator in function.decorator_list]


def _make_viper(function: ast.FunctionDef) -> None:
    function.decorator_list = [ast.parse("micropython.viper", mode="eval").body]
    function.returns = _viper_type(function.returns)
    for parameter in function.args.args:
        parameter.annotation = _viper_type(parameter.annotation)
    _Caster().visit(function)


def _viper_type(annotation: ast.expr | None) -> ast.Name | None:
    name = annotation and _VIPER_TYPES.get(ast.unparse(annotation))
    return ast.Name(name, ast.Load()) if name else None


class _Caster(ast.NodeTransformer):
    """Viper ignores the annotation of a local, and takes its type from a cast."""

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        cast = _viper_type(node.annotation)
        if cast and node.value:
            node.value = ast.Call(cast, [node.value], [])
        return node
