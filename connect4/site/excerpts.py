"""Looks up values and source code in the package, so that the pages quote it as it is."""

import ast
import inspect
import pkgutil
import textwrap
from importlib import import_module
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer


def value(name: str) -> Any:
    """Return the object called `name`, as in "connect4.ui.board.drop:GRAVITY"."""
    return pkgutil.resolve_name(name)


def source(module: str, name: str) -> str:
    """Return the lines that define a function, a constant or a method such as "Drop.step"."""
    text = inspect.getsource(import_module(module))
    found: Any = ast.parse(text)
    for part in name.split("."):
        found = next((node for node in found.body if _defines(node, part)), None)
        if found is None:
            raise LookupError(f"{module} does not define {name}")
    return textwrap.dedent("\n".join(text.splitlines()[found.lineno - 1 : found.end_lineno]))


def excerpt(module: str, *names: str) -> Markup:
    """Return definitions from one module, highlighted, to go inside a `<pre>`."""
    code = "\n\n".join(source(module, name) for name in names)
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip())


def _defines(node: ast.stmt, name: str) -> bool:
    match node:
        case ast.FunctionDef(defined) | ast.ClassDef(defined) | ast.Assign([ast.Name(defined)]):
            return defined == name
    return False
