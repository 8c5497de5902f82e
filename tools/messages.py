"""Finds every message in the sources, and any that is written so that it cannot be translated."""

import ast
import string
from collections.abc import Iterator
from dataclasses import dataclass, field

import jinja2
import jinja2.ext
from babel.messages.catalog import Catalog

from connect4.site.locations import PACKAGE, SOURCE

# What the first arguments of each function are.
_ARGUMENTS = {
    "_": ("text",),
    "gettext": ("text",),
    "Message": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural"),
    "npgettext": ("context", "text", "plural"),
}
_FOR_TRANSLATORS = "# Translators:"
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda


@dataclass
class Found:
    """The messages, as a catalogue with no translations, and the faults in how they are written."""

    messages: Catalog = field(default_factory=Catalog)
    faults: list[str] = field(default_factory=list)

    def add(self, file: str, parts: dict[str, str], comment: str = "") -> None:
        text, context = parts["text"], parts.get("context")
        key = (text, parts["plural"]) if "plural" in parts else text
        if (known := self.messages.get(key, context)) and known.id != key:
            self.faults.append(f"{file}: {text!r} has another plural elsewhere: give it a context")
        comments = [comment] if comment else []
        self.messages.add(key, locations=[(file, 0)], auto_comments=comments, context=context)


def find() -> Found:
    found = Found()
    templates = [SOURCE / "index.html", *PACKAGE.rglob("*.html"), *SOURCE.glob("pages/*.html")]
    for path in sorted([*templates, *PACKAGE.rglob("*.py")]):
        file, source = path.relative_to(SOURCE).as_posix(), path.read_text("utf-8")
        if path.suffix == ".html":
            in_template(file, source, found)
        elif "from connect4.language import" in source:
            in_python(file, source, found)
    return found


def names_in(text: str) -> set[str]:
    """Return the names of a message's values. Raises ValueError if its braces do not match."""
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def in_template(file: str, source: str, found: Found) -> None:
    environment = jinja2.Environment(extensions=["jinja2.ext.i18n"])
    environment.policies["ext.i18n.trimmed"] = True
    for line, function, given in jinja2.ext.extract_from_ast(
        environment.parse(source), list(_ARGUMENTS)
    ):
        arguments = given if isinstance(given, tuple) else (given,)
        parts = {k: text for k, text in zip(_ARGUMENTS[function], arguments, strict=False) if text}
        if len(parts) == len(_ARGUMENTS[function]):
            found.add(file, parts)
        else:
            found.faults.append(f"{file}:{line}: a message must be a literal")


def in_python(file: str, source: str, found: Found) -> None:
    lines = ["", *source.splitlines()]
    for call, function, around in _calls(ast.parse(source), ()):
        given = dict(zip(_ARGUMENTS[function], call.args, strict=False))
        if function == "Message":
            given |= {str(keyword.arg): keyword.value for keyword in call.keywords}
        parts = {k: str(node.value) for k, node in given.items() if isinstance(node, ast.Constant)}
        if len(parts) < len(given):
            found.faults.append(f"{file}:{call.lineno}: a message must be a literal")
            continue
        if function != "Message" and (fault := _fault(call, parts, around)):
            found.faults.append(f"{file}:{call.lineno}: {fault}")
        found.add(file, parts, lines[call.lineno - 1].partition(_FOR_TRANSLATORS)[2].strip())


def _calls(
    node: ast.AST, around: tuple[ast.AST, ...]
) -> Iterator[tuple[ast.Call, str, tuple[ast.AST, ...]]]:
    """Yield each call that has a message, its function's name, and the functions that it is in."""
    if (
        isinstance(node, ast.Call)
        and isinstance(node.func, ast.Name)
        and node.func.id in _ARGUMENTS
    ):
        yield node, node.func.id, around
    for child in ast.iter_child_nodes(node):
        # A default is worked out where its function is defined.
        is_inside = isinstance(node, _FUNCTIONS) and child is not node.args
        yield from _calls(child, (*around, node) if is_inside else around)


def _fault(call: ast.Call, parts: dict[str, str], around: tuple[ast.AST, ...]) -> str:
    if not around:
        return "this is translated as its module loads: make it a `Message`"
    if ast.unparse(call.func) == "_" and any(map(_binds_underscore, ast.walk(around[0]))):
        return "`_` is also a variable in this function"
    wanted = names_in(parts["text"]) | names_in(parts.get("plural", ""))
    given = {keyword.arg for keyword in call.keywords}
    counted = {"n"} if "plural" in parts else set()
    if None not in given and wanted - counted != given:
        return "the values do not match the names in the message"
    return ""


def _binds_underscore(node: ast.AST) -> bool:
    match node:
        case ast.Name("_", ast.Store()) | ast.arg("_"):
            return True
    return False
