"""What each name means inside one function, or inside one inlined copy of it."""

from __future__ import annotations

import ast
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from connect4.wasm.source import Function, declared_global
from connect4.wasm.storage import Storage, fits


@dataclass
class CallFrame:
    """One WebAssembly function, shared by all the Python functions that are inlined into it."""

    storage: Storage
    locals: list[str] = field(default_factory=list)
    callees: list[Function] = field(default_factory=list)  # called, not inlined
    _serial: count[int] = field(default_factory=count)

    def label(self, hint: str) -> str:
        return f"${hint}.{next(self._serial)}"

    def local(self, hint: str = "spare") -> str:
        self.locals.append(self.label(hint))
        return self.locals[-1]


class Scope:
    def __init__(self, function: Function, frame: CallFrame, caller: Scope | None = None) -> None:
        self.function = function
        self.source = function.source
        self.frame = frame
        self.ancestry: tuple[Function, ...] = (*(caller.ancestry if caller else ()), function)
        self.assigned = set(function.parameters)  # the locals that have a value on every path here
        self.known: dict[str, int] = {}  # the locals whose value is known while translating
        names = {*function.parameters, *stored_names(function.node)}
        names -= declared_global(function.node)
        self._locals = {name: frame.local() for name in sorted(names)}

    def read(self, node: ast.Name) -> str:
        if node.id in self._locals:
            if node.id not in self.assigned:
                raise self.source.refusal(node, f"`{node.id}` may have no value here")
            return f"(local.get {self._locals[node.id]})"
        return f"(global.get {self._variable(node)})"

    def write(self, node: ast.Name, value: str) -> str:
        if node.id in self._locals:
            self.assigned.add(node.id)
            return f"(local.set {self._locals[node.id]} {value})"
        return f"(global.set {self._variable(node)} {value})"

    def is_local(self, name: str) -> bool:
        return name in self._locals

    def is_builtin(self, name: str) -> bool:
        return name not in self._locals and name not in self.source.values

    def constant(self, node: ast.expr) -> int | None:
        """The value of an expression that is made of constants and operators alone."""
        values: dict[str, object] = {}
        for part in ast.walk(node):
            if isinstance(part, ast.Name) and (value := self._fixed(part.id)) is not None:
                values[part.id] = value
            elif isinstance(part, ast.Name | ast.Call | ast.NamedExpr):
                return None
        try:
            result = eval(compile(ast.Expression(node), self.source.path, "eval"), values)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise self.source.refusal(node, str(error)) from error
        if not isinstance(result, int) or not fits(result):
            raise self.source.refusal(node, f"`{ast.unparse(node)}` is not a 64-bit integer")
        return result

    def words(self, node: ast.expr) -> Sequence[int]:
        """The module's array or tuple that an expression names."""
        is_global = isinstance(node, ast.Name) and not self.is_local(node.id)
        value = self.source.values.get(ast.unparse(node)) if is_global else None
        if isinstance(value, array) and value.typecode == "q":
            return value
        if isinstance(value, tuple) and all(type(n) is int and fits(n) for n in value):
            return value
        reason = f'`{ast.unparse(node)}` is not a module\'s array("q") or tuple of 64-bit integers'
        raise self.source.refusal(node, reason)

    def _fixed(self, name: str) -> object:
        """The value of a name that cannot change, or None."""
        if name in self._locals:
            return self.known.get(name)
        value = self.source.values.get(name)
        is_fixed = isinstance(value, int | tuple) and name not in self.source.variables
        return value if is_fixed else None

    def _variable(self, node: ast.Name) -> str:
        initial = self.source.values.get(node.id)
        if not isinstance(initial, int) or not fits(initial):
            raise self.source.refusal(node, f"`{node.id}` is not a 64-bit integer")
        return self.frame.storage.variable(f"{self.source.path.stem}.{node.id}", initial)


def stored_names(*trees: ast.AST) -> set[str]:
    """The names that are assigned to anywhere in the trees."""
    names = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
