import random
import re
import runpy
from textwrap import dedent, indent

import pytest
import wasmtime
from hypothesis import given
from hypothesis import strategies as st

from connect4 import wasm

EDGES = (0, 1, -1, 2, -2, 7, -7, 63, 64, 2**31, -(2**31), 2**32 + 1, 2**63 - 1, -(2**63))
WORDS = st.sampled_from(EDGES) | st.integers(-(2**63), 2**63 - 1)

PRELUDE = """
from array import array
STEPS = (3, -1, 8, 0)
memory = array("q", [5, -6, 0, 2**40])
tally = 1

def noted(value: int) -> int:
    global tally
    tally = (tally * 31 + value) & (1 << 40) - 1
    return tally % 8 - 3

def state() -> int:
    return tally ^ memory[0] ^ memory[1] >> 1 ^ memory[2] >> 2 ^ memory[3] >> 3
"""

# Whatever could outgrow 64 bits is masked, which is the translator's contract. `noted` has a side
# effect, so a program shows in what order its parts ran, and which were skipped.
EXPRESSIONS = (
    *(f"((# {operator} #) & (1 << 62) - 1) - (1 << 61)" for operator in "+-*"),
    *(f"# {operator} #" for operator in ("&", "|", "^", "and", "or")),
    *(f"# {operator} #" for operator in ("<", "<=", "==", "!=", ">=", ">")),
    *("~(# + 0)", "-(# >> 1)", "not #", "# and # or #", "# if # else #"),
    *("(# << (# & 63)) & (1 << 63) - 1", "# >> (# & 63)", "# // 4", "# % 16"),
    *("min(#, #)", "max(#, #)", "#.bit_count()", "#.bit_length()"),
    *("memory[# % 4]", "STEPS[# % 4]", "noted(#)", "noted(#)", "tally"),
)
NAMES = ("a", "b", "c")


class Author:
    """Writes a random program of functions that each may call the ones before."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.forms = list(EXPRESSIONS)

    def program(self):
        text = PRELUDE
        for name in "_first", "_second", "main":
            body = f"c = 0\n{self.block(3)}\nreturn {self.expression(2)}"
            text += f"\ndef {name}(a: int, b: int) -> int:\n{indent(body, '    ')}\n"
            self.forms = [*EXPRESSIONS, f"{name}(#, #)"]
        return text

    def expression(self, depth):
        if depth == 0 or self.rng.random() < 0.15:
            return f"({self.rng.choice([*NAMES * 6, *EDGES])})"
        return f"({re.sub('#', lambda _: self.expression(depth - 1), self.rng.choice(self.forms))})"

    def block(self, depth, *exits):
        return "\n".join(self.statement(depth, exits) for _ in range(self.rng.randint(1, 3)))

    def statement(self, depth, exits):
        name, value = self.rng.choice(NAMES), self.expression(2)

        def nested(*exits):
            return indent(self.block(depth - 1, *exits), "    ")

        match self.rng.randrange(9 if depth else 5):
            case 0 | 1:
                return f"{name} {self.rng.choice(['=', '^=', '|=', '&='])} {value}"
            case 2:
                return f"memory[{self.expression(1)} % 4] = {value}"
            case 3:
                return f"noted({value})"
            case 4:
                leave = self.rng.choice([f"return {name}", *exits * 2])
                return f"if {value} % 4 == 1:\n    {leave}"
            case 5:
                return f"if {value}:\n{nested(*exits)}\nelse:\n{nested(*exits)}"
            case 6:
                head = f"n{depth} = 3\nwhile n{depth}:\n    n{depth} -= 1"
            case 7:
                head = f"for i{depth} in range({value} % 4 - 1):\n    {name} ^= i{depth}"
            case _:
                head = f"for i{depth} in STEPS:\n    {name} ^= i{depth}"
        return f"{head}\n{nested('break', 'continue')}"


@pytest.fixture
def write(tmp_path):
    def write(text, name="program"):
        path = tmp_path / f"{name}.py"
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write


def translated(path):
    return wasm.instantiate(wasm.compile_file(path))


@pytest.mark.parametrize("seed", range(60))
def test_a_generated_program_does_the_same_both_ways(write, seed):
    path = write(Author(seed).program())
    python, module = runpy.run_path(str(path)), translated(path)
    rng = random.Random(seed)
    for _ in range(25):
        arguments = rng.choice(EDGES), rng.randint(-(2**63), 2**63 - 1) >> rng.randrange(64)
        assert module.main(*arguments) == python["main"](*arguments)
        assert module.state() == python["state"]()


@pytest.mark.parametrize(
    "expression",
    ["a // 8", "a % 8", "a >> 5", "a.bit_count()", "a.bit_length()", "min(a, b)", "a < b"],
)
def test_signs_and_rounding_are_pythons(write, expression):
    path = write(f"def f(a: int, b: int) -> int: return {expression}")
    python, module = runpy.run_path(str(path))["f"], translated(path).f

    @given(WORDS, WORDS)
    def agree(a, b):
        assert module(a, b) == python(a, b)

    agree()


def test_functions_may_call_themselves_and_each_other(write):
    module = translated(
        write("""
        def fibonacci(n: int) -> int:
            return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)
        def is_even(n: int) -> bool:
            return n == 0 or _is_odd(n - 1)
        def _is_odd(n: int) -> bool:
            return n != 0 and is_even(n - 1)
        """)
    )
    assert module.fibonacci(20) == 6_765
    assert [module.is_even(n) for n in range(5)] == [1, 0, 1, 0, 1]


def test_a_public_array_is_shared_with_the_caller(write):
    module = translated(write(PRELUDE))
    assert list(module.memory) == [5, -6, 0, 2**40]
    before = module.state()
    module.memory[0] ^= 8
    assert module.state() == before ^ 8


def test_a_neighbouring_file_is_linked_and_only_public_functions_are_exported(write):
    write(
        """
        STEP = 2
        _count = 10
        def bump() -> int:
            global _count
            _count += STEP
            return _count
        """,
        "counter",
    )
    path = write("""
        from .counter import STEP, bump as advance
        _count = 100
        def _twice() -> int: return advance() + advance()
        def main() -> int: return _twice() + STEP + _count
        """)
    module = translated(path)
    assert list(vars(module)) == ["main"]
    assert [module.main(), module.main(), translated(path).main()] == [128, 136, 128]


def test_the_same_source_gives_the_same_bytes(write):
    path = write(Author(1).program())
    assert wasm.compile_file(path) == wasm.compile_file(path)


@pytest.mark.parametrize(
    ("expression", "argument"),
    [("memory[a]", 4), ("memory[a]", -1), ("STEPS[a]", 2**32), ("1 << a", 64), ("1 >> a", -1)],
)
def test_an_index_or_a_shift_out_of_range_traps(write, expression, argument):
    module = translated(write(f"{PRELUDE}\ndef f(a: int) -> int: return {expression}"))
    with pytest.raises(wasmtime.Trap, match="unreachable"):
        module.f(argument)


def assert_refused(path, reason):
    """The refusal must name the file, and the line that is marked `# here`."""
    lines = path.read_text(encoding="utf-8").splitlines()
    [number] = [number for number, line in enumerate(lines, 1) if line.endswith("# here")]
    with pytest.raises(wasm.TranslationError) as refusal:
        wasm.compile_file(path.with_name("program.py"))
    assert str(refusal.value).startswith(f"{path}:{number}: ")
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("a = a / 2  # here", "`a / 2` is not supported"),
        ("a = a ** 2  # here", "`a ** 2` is not supported"),
        ("a = a // 3  # here", "constant power of two"),
        ("a = 8 % a  # here", "constant power of two"),
        ("a = 1.5  # here", "not a 64-bit integer"),
        ("a = 'one'  # here", "not a 64-bit integer"),
        ("a = 1 << 63  # here", "not a 64-bit integer"),
        ("a = missing  # here", "`missing` is not a 64-bit integer"),
        ("a = 1 // 0  # here", "by zero"),
        ("a = a << 64  # here", "64 is not between 0 and 63"),
        ("a = memory[-1]  # here", "-1 is not between 0 and 3"),
        ("a = a[0]  # here", "`a` is not a module's array"),
        ("a = 0 < a < 9  # here", "not supported"),
        ("a = a in STEPS  # here", "not supported"),
        ("a = abs(a)  # here", "`abs(a)` is not supported"),
        ("a = min(a, 1, 2)  # here", "not supported"),
        ("a = noted(value=a)  # here", "not supported"),
        ("a = noted(a, a)  # here", "takes 1 arguments"),
        ("a, b = a, a  # here", "not supported"),
        ("STEPS[0] = a  # here", "cannot assign"),
        ("memory[0] += a  # here", "not supported"),
        ("print(a)  # here", "not supported"),
        ("raise ValueError  # here", "not supported"),
        ("if a:\n    b = 1\na = b  # here", "`b` may have no value"),
        ("while a:\n    b = a = 0  # here", "not supported"),
        ("for i in range(a):\n    pass\na = i  # here", "`i` may have no value"),
        ("for i in range(1, a):  # here\n    pass", "not supported"),
        ("for i in range(a):  # here\n    i = 0", "assigned inside its own loop"),
        ("while a:  # here\n    pass\nelse:\n    pass", "not supported"),
    ],
)
def test_a_statement_outside_the_subset_is_refused_with_its_file_and_line(write, body, reason):
    function = f"def f(a: int) -> int:\n{indent(body, '    ')}\n    return a"
    assert_refused(write(PRELUDE + function), reason)


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        ("def f(a) -> int: return a  # here", "each parameter must be annotated"),
        ("def f(a: int): return a  # here", "the result must be annotated"),
        ("def f(a: int = 1) -> int: return a  # here", "only plain parameters"),
        ("@staticmethod\ndef f() -> int: return 1  # here", "no decorators"),
        ("def f(a: int) -> int:  # here\n    if a: return a", "may return nothing"),
        ("def g() -> None: pass\ndef f() -> int: return g()  # here", "`g` returns nothing"),
    ],
)
def test_a_function_outside_the_subset_is_refused_with_its_file_and_line(write, program, reason):
    assert_refused(write(program), reason)


def test_a_refusal_in_a_linked_file_names_that_file(write):
    write("from .half import half\ndef f(a: int) -> int: return half(a)")
    assert_refused(write("\n\ndef half(a: int) -> int: return a / 2  # here", "half"), "a / 2")


def test_another_files_variable_cannot_be_imported(write):
    write(PRELUDE, "neighbour")
    assert_refused(write("from .neighbour import tally  # here"), "not a constant or a function")
