"""Reading a program: its top level is run by Python, and only its functions are translated.

So a constant may be computed in any way, or imported from anywhere. A relative import links a
neighbouring file, which is read afresh, so that the state of an imported copy cannot leak in.
"""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path


class TranslationError(Exception):
    """Python that is outside the subset. The message starts with the file and line."""


@dataclass(frozen=True, eq=False)
class Source:
    """One file, after its top level has run."""

    path: Path
    variables: frozenset[str]  # the names that some function declares `global`
    values: dict[str, object] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def refusal(self, node: ast.stmt | ast.expr, reason: str) -> TranslationError:
        return TranslationError(f"{self.path}:{node.lineno}: {reason}")

    def unsupported(self, node: ast.stmt | ast.expr) -> TranslationError:
        return self.refusal(node, f"`{ast.unparse(node).splitlines()[0]}` is not supported")


class Function:
    def __init__(self, source: Source, node: ast.FunctionDef) -> None:
        given = node.args
        extras = (given.posonlyargs, given.vararg, given.kwonlyargs, given.kwarg, given.defaults)
        if node.decorator_list or any(extras):
            raise source.refusal(node, "only plain parameters, and no decorators")
        if any(_spelling(each.annotation) not in ("int", "bool") for each in given.args):
            raise source.refusal(node, "each parameter must be annotated `int` or `bool`")
        if _spelling(node.returns) not in ("int", "bool", "None"):
            raise source.refusal(node, "the result must be annotated `int`, `bool` or `None`")
        self.source, self.node, self.name = source, node, node.name
        self.label = f"${source.path.stem}.{node.name}"
        self.parameters = [each.arg for each in given.args]
        self.has_result = _spelling(node.returns) != "None"

    @cached_property
    def reaches(self) -> set[Function]:
        """The functions that it calls, directly or through others."""
        found, waiting = set[Function](), [self]
        while waiting:
            new = waiting.pop()._callees - found
            found |= new
            waiting += new
        return found

    @cached_property
    def _callees(self) -> set[Function]:
        names = {node.id for node in ast.walk(self.node) if isinstance(node, ast.Name)}
        return {each for name, each in self.source.functions.items() if name in names}


def load(path: Path, linked: dict[Path, Source]) -> Source:
    """Run the top level of a file, and of those it links. `linked` holds the ones already run."""
    if path in linked:
        return linked[path]
    tree = ast.parse(path.read_text(encoding="utf-8"), path)
    source = linked[path] = Source(path, declared_global(tree))
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            source.functions[statement.name] = Function(source, statement)
        if isinstance(statement, ast.ImportFrom) and statement.module and statement.level == 1:
            _link(source, statement, load(path.with_name(f"{statement.module}.py"), linked))
        else:
            exec(compile(ast.Module([statement], []), path, "exec"), source.values)
    return source


def declared_global(tree: ast.AST) -> frozenset[str]:
    declarations = (node for node in ast.walk(tree) if isinstance(node, ast.Global))
    return frozenset(name for node in declarations for name in node.names)


def _link(source: Source, statement: ast.ImportFrom, neighbour: Source) -> None:
    for alias in statement.names:
        if alias.name not in neighbour.values or alias.name in neighbour.variables:
            raise source.refusal(statement, f"`{alias.name}` is not a constant or a function")
        name = alias.asname or alias.name
        source.values[name] = neighbour.values[alias.name]
        if alias.name in neighbour.functions:
            source.functions[name] = neighbour.functions[alias.name]


def _spelling(node: ast.expr | None) -> str:
    return ast.unparse(node) if node else ""
