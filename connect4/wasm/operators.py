"""Python's integer operators in WebAssembly's text format.

Every value is an i64; only conditions are i32. Where the two languages would disagree, the code
here traps, or there is no entry and the operator is refused.
"""

import ast

WORD_BITS = 64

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


def fits(value: int) -> bool:
    return -(1 << WORD_BITS - 1) <= value < 1 << WORD_BITS - 1


def const(value: int) -> str:
    return f"(i64.const {value:d})"


def divide(operator: ast.Mod | ast.FloorDiv, dividend: str, power_of_two: int) -> str:
    """Return code for `//` or `%`. It shifts to round down, as Python does and `div_s` does not."""
    if isinstance(operator, ast.Mod):
        return f"(i64.and {dividend} {const(power_of_two - 1)})"
    return f"(i64.shr_s {dividend} {const(power_of_two.bit_length() - 1)})"


def below(value: str, limit: int, spare: str) -> str:
    """The value, after a trap unless it is in `range(limit)`. `spare` is an unused local."""
    check = f"(if (i64.ge_u (local.tee {spare} {value}) {const(limit)}) (then unreachable))"
    return f"(block (result i64) {check} (local.get {spare}))"


def extreme(name: str, first: str, second: str, spares: tuple[str, str]) -> str:
    """`min` or `max`, without a branch."""
    one, other = spares
    comparison = "i64.lt_s" if name == "min" else "i64.gt_s"
    first_wins = f"({comparison} (local.get {one}) (local.get {other}))"
    return f"(select (local.tee {one} {first}) (local.tee {other} {second}) {first_wins})"


def count_bits(method: str, value: str, spare: str) -> str:
    """`bit_count` or `bit_length`. Python takes both of the absolute value."""
    kept = f"(local.get {spare})"
    is_positive = f"(i64.ge_s {kept} {const(0)})"
    size = f"(select (local.tee {spare} {value}) (i64.sub {const(0)} {kept}) {is_positive})"
    if method == "bit_count":
        return f"(i64.popcnt {size})"
    return f"(i64.sub {const(WORD_BITS)} (i64.clz {size}))"
