"""Translates a function's statements, inlining each call unless it enters or closes a recursion.

A call costs more than most helpers do, and no engine promises to inline. Doing it here lets a
program be written as many small functions, and turns constant arguments into constants.
"""

import ast
from array import array
from typing import NamedTuple

from connect4.wasm.expressions import Expressions
from connect4.wasm.scope import Scope, stored_names
from connect4.wasm.source import Function
from connect4.wasm.storage import const


class LoopLabels(NamedTuple):
    """The labels of the blocks that `break` and `continue` leave."""

    whole: str
    turn: str


class Statements:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._source = scope.source
        self._frame = scope.frame
        self._expressions = Expressions(scope, self._call)
        self._value = self._expressions.value
        self._exit = self._frame.label("return")
        self._loops: list[LoopLabels] = []

    def body(self, arguments: list[str | int]) -> str:
        """The whole function as a block that leaves an i64. An argument is code or a constant."""
        function = self._scope.function
        statements = function.node.body
        if function.has_result and not _leaves(statements):
            raise self._source.refusal(function.node, f"`{function.name}` may return nothing")
        code = []
        for name, argument in zip(function.parameters, arguments, strict=True):
            if isinstance(argument, int) and name not in stored_names(function.node):
                self._scope.known[name] = argument
            else:
                value = const(argument) if isinstance(argument, int) else argument
                code.append(self._scope.write(ast.Name(name), value))
        code.append(self._block(statements))
        return f"(block {self._exit} (result i64) {' '.join(code)} {const(0)})"

    def _block(self, statements: list[ast.stmt]) -> str:
        return "\n".join(map(self._statement, statements))

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant(str())) | ast.Global() | ast.Pass():
                return ""
            case ast.Expr(ast.Call() as call) if function := self._expressions.callee(call):
                return f"(drop {self._call(function, call)})"
            case ast.Assign([target], value):
                return self._assign(target, self._value(value))
            case ast.AugAssign(ast.Name(name) as target, operator, value):
                current = ast.copy_location(ast.Name(name, ast.Load()), node)
                result = ast.copy_location(ast.BinOp(current, operator, value), node)
                return self._assign(target, self._value(result))
            case ast.Return(value) if (value is not None) == self._scope.function.has_result:
                return f"(br {self._exit} {self._value(value) if value else const(0)})"
            case ast.If():
                return self._if(node)
            case ast.While(orelse=[]):
                return self._while(node)
            case ast.For(ast.Name(name) as target, orelse=[]) if self._scope.is_local(name):
                return self._for(node, target)
            case ast.Break():
                return f"(br {self._loops[-1].whole})"
            case ast.Continue():
                return f"(br {self._loops[-1].turn})"
        raise self._source.unsupported(node)

    def _assign(self, target: ast.expr, value: str) -> str:
        match target:
            case ast.Name():
                return self._scope.write(target, value)
            case ast.Subscript(words) if isinstance(self._scope.words(words), array):
                spare = self._frame.local()  # Python works out the value before the index
                element = self._expressions.element(target)
                return f"(local.set {spare} {value}) (i64.store {element} (local.get {spare}))"
        raise self._source.refusal(target, f"cannot assign to `{ast.unparse(target)}`")

    def _if(self, node: ast.If) -> str:
        condition = self._expressions.condition(node.test)
        before = self._scope.assigned
        code, outcomes = [], []
        for branch in node.body, node.orelse:
            self._scope.assigned = set(before)
            code.append(self._block(branch))
            if not _leaves(branch):
                outcomes.append(self._scope.assigned)
        self._scope.assigned = set.intersection(*outcomes) if outcomes else before
        return f"(if {condition} (then {code[0]}) (else {code[1]}))"

    def _while(self, node: ast.While) -> str:
        whole, again = self._frame.label("break"), self._frame.label("again")
        leave = f"(br_if {whole} (i32.eqz {self._expressions.condition(node.test)}))"
        return f"(block {whole} (loop {again} {leave} {self._turn(node.body, whole)} (br {again})))"

    def _for(self, node: ast.For, target: ast.Name) -> str:
        """Translate a `for`. Its variable counts as unset afterwards, as it might not have run."""
        if target.id in stored_names(*node.body):
            raise self._source.refusal(node, f"`{target.id}` is assigned inside its own loop")
        match node.iter:
            case ast.Call(ast.Name("range"), [stop], []) if self._scope.is_builtin("range"):
                code = self._counted(target, self._value(stop), node.body)
            case ast.Name() if isinstance(items := self._scope.words(node.iter), tuple):
                code = self._unrolled(target, items, node.body)
            case _:
                raise self._source.unsupported(node)
        self._scope.assigned.discard(target.id)
        return code

    def _counted(self, target: ast.Name, stop: str, body: list[ast.stmt]) -> str:
        whole, again = self._frame.label("break"), self._frame.label("again")
        count, limit = self._frame.local("count"), self._frame.local("limit")
        return f"""
            (local.set {limit} {stop}) (local.set {count} {const(0)})
            (block {whole} (loop {again}
                (br_if {whole} (i64.ge_s (local.get {count}) (local.get {limit})))
                {self._scope.write(target, f"(local.get {count})")}
                {self._turn(body, whole)}
                (local.set {count} (i64.add (local.get {count}) {const(1)}))
                (br {again})))"""

    def _unrolled(self, target: ast.Name, items: tuple[int, ...], body: list[ast.stmt]) -> str:
        """One copy of the body for each item, in which the variable is a constant."""
        whole = self._frame.label("break")
        turns: list[str] = []
        for item in items:
            self._scope.known[target.id] = item
            turns += self._scope.write(target, const(item)), self._turn(body, whole)
            del self._scope.known[target.id]
        return f"(block {whole} {' '.join(turns)})"

    def _turn(self, body: list[ast.stmt], whole: str) -> str:
        """Translate a loop's body. It may be skipped, so its assignments do not count after it."""
        loop = LoopLabels(whole, self._frame.label("continue"))
        before = set(self._scope.assigned)
        self._loops.append(loop)
        code = self._block(body)
        self._loops.pop()
        self._scope.assigned = before
        return f"(block {loop.turn} {code})"

    def _call(self, function: Function, node: ast.Call) -> str:
        if node.keywords or len(node.args) != len(function.parameters):
            reason = f"`{function.name}` takes {len(function.parameters)} arguments, by position"
            raise self._source.refusal(node, reason)
        outermost = self._scope.ancestry[0]
        enters_recursion = function in function.reaches and outermost not in function.reaches
        if enters_recursion or function in self._scope.ancestry:
            self._frame.callees.append(function)
            return f"(call {function.label} {' '.join(map(self._value, node.args))})"
        arguments = [self._argument(argument) for argument in node.args]
        return Statements(Scope(function, self._frame, self._scope)).body(arguments)

    def _argument(self, node: ast.expr) -> str | int:
        known = self._scope.constant(node)
        return self._value(node) if known is None else known


def _leaves(statements: list[ast.stmt]) -> bool:
    """Whether control can never run off the end of a block."""
    match statements:
        case [*_, ast.Return() | ast.Break() | ast.Continue()]:
            return True
        case [*_, ast.If(_, body, orelse)]:
            return _leaves(body) and _leaves(orelse)
    return False
