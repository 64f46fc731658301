"""Finds the named integers in our modules, and writes their values where they are used.

On a board, looking up a global costs several times what loading a small integer does.
"""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

Values = dict[str, int]  # by the name that a module uses: "WIDTH" or "frame.WIDTH"

_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}
_SCOPES = (ast.FunctionDef, ast.Lambda, ast.ClassDef)


class Constants:
    """A constant is an UPPER_CASE name that its module binds once, to an integer."""

    def __init__(self, modules: Mapping[str, ast.Module]) -> None:
        self._modules = modules
        self._found: dict[str, Values] = {}

    def seen_by(self, module: str) -> Values:
        if module not in self._found:
            self._found[module] = {}
            if module in self._modules:
                self._collect(self._modules[module], self._found[module])
        return self._found[module]

    def _collect(self, tree: ast.Module, values: Values) -> None:
        bindings = Counter(_bound_in(tree))
        for node in ast.walk(tree):
            if isinstance(node, ast.Global):
                bindings.update(node.names)
        for statement in tree.body:
            for name, value in self._defined_by(statement, values):
                if bindings[name.partition(".")[0]] == 1:
                    values[name] = value

    def _defined_by(self, statement: ast.stmt, known: Values) -> Iterator[tuple[str, int]]:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)]) if name.isupper():
                value = _evaluate(statement.value, known)
                if value is not None:
                    yield name, value
            case ast.ImportFrom(module=str(module), level=0):
                for alias in statement.names:
                    yield from self._imported(module, alias)

    def _imported(self, module: str, alias: ast.alias) -> Iterator[tuple[str, int]]:
        if alias.name in self.seen_by(module):
            yield bound_name(alias), self.seen_by(module)[alias.name]
        for name, value in self.seen_by(f"{module}.{alias.name}").items():
            yield f"{bound_name(alias)}.{name}", value


class Inliner(ast.NodeTransformer):
    def __init__(self, values: Values) -> None:
        self._values = values
        self._hidden: frozenset[str] = frozenset()  # names that an inner scope binds for itself

    def visit(self, node: ast.AST) -> Any:
        name = _name_read_by(node)
        if name in self._values and name.partition(".")[0] not in self._hidden:
            return _literal(self._values[name])
        outer = self._hidden
        if isinstance(node, _SCOPES):
            self._hidden = outer.union(_bound_in(node))
        self.generic_visit(node)
        self._hidden = outer
        return node


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _bound_in(scope: ast.AST) -> Iterable[str]:
    for node in ast.iter_child_nodes(scope):
        match node:
            case ast.Name(ctx=ast.Store() | ast.Del()):
                yield node.id
            case ast.arg():
                yield node.arg
            case ast.alias():
                yield bound_name(node)
            case ast.FunctionDef() | ast.ClassDef() | ast.ExceptHandler() if node.name:
                yield node.name
        if not isinstance(node, _SCOPES):
            yield from _bound_in(node)


def _name_read_by(node: ast.AST) -> str:
    match node:
        case ast.Name(ctx=ast.Load()):
            return node.id
        case ast.Attribute(value=ast.Name(id=owner), ctx=ast.Load()):
            return f"{owner}.{node.attr}"
    return ""


def _evaluate(node: ast.expr, known: Values) -> int | None:
    match node:
        case ast.Constant(value=value) if type(value) is int:
            return value
        case ast.BinOp() | ast.UnaryOp() if type(node.op) in _OPERATORS:
            children = ast.iter_child_nodes(node)
            operands = [_evaluate(part, known) for part in children if isinstance(part, ast.expr)]
            return None if None in operands else int(_OPERATORS[type(node.op)](*operands))
    return known.get(_name_read_by(node))


def _literal(value: int) -> ast.expr:
    """A negative number is written as a negation, so that it gets brackets where it needs them."""
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))
