"""Rewrites source for a board: the same program on the same line numbers, with less to parse."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any

from firmware.build.constants import Constants, Inliner, bound_name
from firmware.build.machine_code import apply_marks, is_viper
from firmware.build.short_names import shorten

_CODE = (ast.FunctionDef, ast.ClassDef)


def shrink(
    sources: Mapping[str, str], whole_program: bool = False, machine_code: bool = False
) -> dict[str, str]:
    """Takes and gives the text of modules, by their paths from the root.

    Only a whole program can lose its names, and only MicroPython on a board takes machine code.
    """
    trees = {path: ast.parse(text, path) for path, text in sources.items()}
    read_at_first = {path: _names_read(tree) for path, tree in trees.items()}
    for tree in trees.values():
        apply_marks(tree, machine_code)
        _Stripper().visit(tree)
    constants = Constants({dotted(path): tree for path, tree in trees.items()})
    values = {path: constants.seen_by(dotted(path)) for path in trees}
    for path, tree in trees.items():
        Inliner(values[path]).visit(tree)
        _Pruner(read_at_first[path] - _names_read(tree)).visit(tree)
    imported = {
        node.name for tree in trees.values() for node in ast.walk(tree) if type(node) is ast.alias
    }
    for path, tree in trees.items():
        # A module of nothing but constants is no longer imported, so it may as well keep them.
        public_too = whole_program and any(isinstance(node, _CODE) for node in tree.body)
        spent = {name for name in values[path] if public_too or name.startswith("_")}
        spent -= imported | _names_read(tree)
        tree.body = [node for node in tree.body if _constant_set_by(node) not in spent]
    if whole_program:
        shorten({dotted(path): tree for path, tree in trees.items()})
    return {path: _text(tree) for path, tree in trees.items()}


def dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class _Remover(ast.NodeTransformer):
    """Leaves `pass` in a block that has lost all its statements."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = {name: getattr(node, name, None) for name in ("body", "finalbody")}
        firsts = {name: block[0] for name, block in blocks.items() if block and type(block) is list}
        super().generic_visit(node)
        for name, first in firsts.items():
            if not getattr(node, name) and not isinstance(node, ast.Module):
                setattr(node, name, [ast.copy_location(ast.Pass(), first)])
        return node


class _Stripper(_Remover):
    """Takes out what only readers and type checkers use."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        if not is_viper(node):
            node.returns = None
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        if node.value is None:
            return None
        return self.visit(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if _is_type_checking(node.targets[0]) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        if _is_type_checking(node.test):
            return self.visit(ast.Module(node.orelse, [])).body
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """The boards' lexers turn f-strings into format() too, but trip over nested quotes."""
        arguments: list[ast.expr] = []
        template = ast.Constant(_template(node, arguments))
        call = ast.Call(ast.Attribute(template, "format", ast.Load()), arguments, [])
        return self.generic_visit(call)


class _Pruner(_Remover):
    """Takes out the imports that nothing reads any more."""

    def __init__(self, unused: set[str]) -> None:
        self._unused = unused

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [alias for alias in node.names if bound_name(alias) not in self._unused]
        return node if node.names else None

    def visit_Import(self, node: ast.Import) -> ast.AST | None:
        return None if all(bound_name(alias) in self._unused for alias in node.names) else node


def _constant_set_by(statement: ast.stmt) -> str:
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return ""


def _is_type_checking(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"


def _names_read(tree: ast.AST) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def _template(node: ast.expr | None, arguments: list[ast.expr]) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text.replace("{", "{{").replace("}", "}}")
        case ast.JoinedStr():
            return "".join(_template(part, arguments) for part in node.values)
        case ast.FormattedValue():
            arguments.append(node.value)
            conversion = f"!{node.conversion:c}" if node.conversion > 0 else ""
            layout = _template(node.format_spec, arguments)
            return "{" + conversion + (layout and ":" + layout) + "}"
    return ""


def _text(tree: ast.Module) -> str:
    """One space to an indent, and each statement on its old line, so that tracebacks are true."""
    _unbracket_swaps(tree)
    unparsed = ast.unparse(tree)
    pairs = zip(_statements(ast.parse(unparsed)), _statements(tree), strict=True)
    old_numbers = {new.lineno: old.lineno for new, old in pairs}
    lines: list[str] = []
    for number, line in enumerate(unparsed.split("\n"), 1):
        if code := line.lstrip(" "):
            lines += [""] * (old_numbers.get(number, 0) - 1 - len(lines))
            lines.append(" " * ((len(line) - len(code)) // 4) + code)
    return "\n".join(lines)


def _unbracket_swaps(tree: ast.Module) -> None:
    """ast.unparse writes `a, b = (b, a)`, and with the brackets a board allocates the tuple."""
    for statement in _statements(tree):
        match statement:
            case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(elts=[_, *_]) as values):
                statement.value = ast.Name(ast.unparse(values)[1:-1], ast.Load())


def _statements(node: ast.AST) -> Iterator[ast.stmt | ast.ExceptHandler]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield child
            yield from _statements(child)
