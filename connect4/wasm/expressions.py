"""Translates expressions. Each becomes one folded instruction, evaluated in Python's order."""

import ast
from collections.abc import Callable

from connect4.wasm import operators
from connect4.wasm.operators import ARITHMETIC, COMPARISONS, SHIFTS, WORD_BITS, const
from connect4.wasm.scope import Scope
from connect4.wasm.source import Function
from connect4.wasm.storage import WORD_BYTES


class Expressions:
    def __init__(self, scope: Scope, call: Callable[[Function, ast.Call], str]) -> None:
        """Take the scope, and `call`, which translates a call of one of the program's functions."""
        self._scope = scope
        self._source = scope.source
        self._spare = scope.frame.local
        self._call = call

    def value(self, node: ast.expr) -> str:
        """Code that leaves an i64."""
        if (known := self._scope.constant(node)) is not None:
            return const(known)
        match node:
            case ast.Name():
                return self._scope.read(node)
            case ast.Subscript():
                return f"(i64.load {self.element(node)})"
            case ast.BinOp():
                return self._binary(node)
            case ast.UnaryOp(ast.USub(), operand):
                return f"(i64.sub {const(0)} {self.value(operand)})"
            case ast.UnaryOp(ast.Invert(), operand):
                return f"(i64.xor {self.value(operand)} {const(-1)})"
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return f"(i64.extend_i32_u {self.condition(node)})"
            case ast.BoolOp(operator, [first, *rest]):
                return self._short_circuit(operator, first, rest)
            case ast.IfExp(test, body, orelse):
                return _choose("i64", self.condition(test), self.value(body), self.value(orelse))
            case ast.Call(keywords=[]):
                return self._called(node)
        raise self._source.unsupported(node)

    def condition(self, node: ast.expr) -> str:
        """Code that leaves an i32: 1 if the expression is true, else 0."""
        match node:
            case ast.Compare(left, [operator], [right]) if type(operator) in COMPARISONS:
                return f"({COMPARISONS[type(operator)]} {self.value(left)} {self.value(right)})"
            case ast.Compare():
                raise self._source.unsupported(node)
            case ast.UnaryOp(ast.Not(), operand):
                return f"(i32.eqz {self.condition(operand)})"
            case ast.BoolOp(operator, operands):
                code, *rest = map(self.condition, operands)
                for following in rest:
                    if isinstance(operator, ast.And):
                        code = _choose("i32", code, following, "(i32.const 0)")
                    else:
                        code = _choose("i32", code, "(i32.const 1)", following)
                return code
        return f"(i64.ne {self.value(node)} {const(0)})"

    def element(self, node: ast.Subscript) -> str:
        """The offset and address with which to load or store an element."""
        words = self._scope.words(node.value)
        index = self._below(node.slice, len(words))
        start = self._scope.frame.storage.address(words)
        return f"offset={start} (i32.mul (i32.wrap_i64 {index}) (i32.const {WORD_BYTES}))"

    def callee(self, node: ast.Call) -> Function | None:
        """The program's own function that a call names, if it names one."""
        name = ast.unparse(node.func)
        return None if self._scope.is_local(name) else self._source.functions.get(name)

    def _binary(self, node: ast.BinOp) -> str:
        left, operator = self.value(node.left), node.op
        if type(operator) in ARITHMETIC:
            return f"({ARITHMETIC[type(operator)]} {left} {self.value(node.right)})"
        if type(operator) in SHIFTS:  # WebAssembly would take the count modulo 64
            return f"({SHIFTS[type(operator)]} {left} {self._below(node.right, WORD_BITS)})"
        if isinstance(operator, ast.FloorDiv | ast.Mod):
            divisor = self._scope.constant(node.right)
            if divisor is None or divisor < 0 or divisor.bit_count() != 1:
                raise self._source.refusal(node, "a divisor must be a constant power of two")
            return operators.divide(operator, left, divisor)
        raise self._source.unsupported(node)

    def _below(self, node: ast.expr, limit: int) -> str:
        """A value that has to be in `range(limit)`: checked now if it can be, else when it runs."""
        known = self._scope.constant(node)
        if known is None:
            return operators.below(self.value(node), limit, self._spare())
        if known not in range(limit):
            raise self._source.refusal(node, f"{known} is not between 0 and {limit - 1}")
        return const(known)

    def _short_circuit(self, operator: ast.boolop, first: ast.expr, rest: list[ast.expr]) -> str:
        """Translate `and` or `or` so that, as in Python, it gives one of its operands."""
        code = self.value(first)
        for operand in rest:
            spare = self._spare()
            is_false, kept = f"(i64.eqz (local.tee {spare} {code}))", f"(local.get {spare})"
            if isinstance(operator, ast.And):
                code = _choose("i64", is_false, kept, self.value(operand))
            else:
                code = _choose("i64", is_false, self.value(operand), kept)
        return code

    def _called(self, node: ast.Call) -> str:
        if function := self.callee(node):
            if not function.has_result:
                raise self._source.refusal(node, f"`{function.name}` returns nothing")
            return self._call(function, node)
        match node.func, node.args:
            case ast.Name("min" | "max" as name), [first, second] if self._scope.is_builtin(name):
                spares = self._spare(), self._spare()
                return operators.extreme(name, self.value(first), self.value(second), spares)
            case ast.Attribute(operand, "bit_count" | "bit_length" as method), []:
                return operators.count_bits(method, self.value(operand), self._spare())
        raise self._source.unsupported(node)


def _choose(result: str, condition: str, if_true: str, if_false: str) -> str:
    return f"(if (result {result}) {condition} (then {if_true}) (else {if_false}))"
