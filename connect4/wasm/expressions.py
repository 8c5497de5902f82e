"""Translates expressions. Each becomes one folded instruction, evaluated in Python's order.

Every value is an i64; only conditions are i32. Where the two languages would disagree, the code
traps, or the operator is refused.
"""

import ast
from collections.abc import Callable

from connect4.wasm.scope import Scope
from connect4.wasm.source import Function
from connect4.wasm.storage import WORD_BITS, WORD_BYTES, const

ARITHMETIC: dict[type[ast.operator], str] = {
    ast.Add: "i64.add",
    ast.Sub: "i64.sub",
    ast.Mult: "i64.mul",
    ast.BitAnd: "i64.and",
    ast.BitOr: "i64.or",
    ast.BitXor: "i64.xor",
}
SHIFTS: dict[type[ast.operator], str] = {ast.LShift: "i64.shl", ast.RShift: "i64.shr_s"}
COMPARISONS: dict[type[ast.cmpop], str] = {
    ast.Eq: "i64.eq",
    ast.NotEq: "i64.ne",
    ast.Lt: "i64.lt_s",
    ast.LtE: "i64.le_s",
    ast.Gt: "i64.gt_s",
    ast.GtE: "i64.ge_s",
}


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
            case ast.IfExp(test, body, orelse) if self._is_plain(body) and self._is_plain(orelse):
                return f"(select {self.value(body)} {self.value(orelse)} {self.condition(test)})"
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

    def _is_plain(self, node: ast.expr) -> bool:
        """Whether it is a constant or a local, which costs nothing to work out in vain.

        A choice between two of those needs no branch, which the processor might guess wrongly.
        """
        is_local = isinstance(node, ast.Name) and self._scope.is_local(node.id)
        return is_local or self._scope.constant(node) is not None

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
            if isinstance(operator, ast.Mod):
                return f"(i64.and {left} {const(divisor - 1)})"
            # A shift rounds down, as Python does and `div_s` does not.
            return f"(i64.shr_s {left} {const(divisor.bit_length() - 1)})"
        raise self._source.unsupported(node)

    def _below(self, node: ast.expr, limit: int) -> str:
        """A value that has to be in `range(limit)`: checked now if it can be, else when it runs."""
        known = self._scope.constant(node)
        if known is None:
            value, spare = self.value(node), self._spare()
            is_outside = f"(i64.ge_u (local.tee {spare} {value}) {const(limit)})"
            return f"(block (result i64) (if {is_outside} (then unreachable)) (local.get {spare}))"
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
                return self._extreme(name, first, second)
            case ast.Attribute(operand, "bit_count" | "bit_length" as method), []:
                return self._count_bits(method, operand)
        raise self._source.unsupported(node)

    def _extreme(self, name: str, first: ast.expr, second: ast.expr) -> str:
        """`min` or `max`, without a branch."""
        one, other = self._spare(), self._spare()
        both = f"(local.tee {one} {self.value(first)}) (local.tee {other} {self.value(second)})"
        comparison = "i64.lt_s" if name == "min" else "i64.gt_s"
        return f"(select {both} ({comparison} (local.get {one}) (local.get {other})))"

    def _count_bits(self, method: str, operand: ast.expr) -> str:
        """`bit_count` or `bit_length`. Python takes both of the absolute value."""
        value, spare = self.value(operand), self._spare()
        kept = f"(local.get {spare})"
        is_positive = f"(i64.ge_s {kept} {const(0)})"
        size = f"(select (local.tee {spare} {value}) (i64.sub {const(0)} {kept}) {is_positive})"
        if method == "bit_count":
            return f"(i64.popcnt {size})"
        return f"(i64.sub {const(WORD_BITS)} (i64.clz {size}))"


def _choose(result: str, condition: str, if_true: str, if_false: str) -> str:
    return f"(if (result {result}) {condition} (then {if_true}) (else {if_false}))"
