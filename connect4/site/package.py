"""The part of the package that runs in the browser, and the part of that which a game needs."""

import ast
from collections.abc import Iterator
from pathlib import Path

import qrcodegen

from connect4.site import runtime
from connect4.site.locations import PACKAGE, Files, read_files

NATIVE_ONLY = (
    *("__main__.py", "cli/", "site/", "wasm/"),
    *("api/datasets.py", "engine/arrays.py", "engine/labels.py", "engine/native.py"),
    "engine/kernel/batch.py",
    *("api/bots/host.py", "api/bots/output.py", "api/bots/process.py", "api/bots/threads.py"),
    "processes/",
    "startup/built_in.py",
)
FIRST_GAME = (
    "startup.main",
    "features.home.screen",
    "features.game.screen",
    "coach.hints",
    "worker.main",
    "language.in_browser",
)
# The later screens' markup is in this package. A language's zip has its own, which is found first.
LOCALIZED = "localized"
FIRST_GAME_DATA = "connect4/data/ratings.tsv"


def files() -> dict[str, bytes]:
    """Return the sources and data that the browser needs, with the libraries that they add."""
    sources = read_files(PACKAGE, "**/*.py") | read_files(PACKAGE, "data/*.tsv")
    own = {f"connect4/{n}": data for n, data in sources.items() if not n.startswith(NATIVE_ONLY)}
    # The runtime lacks `csv`, as a first game would have to wait for it.
    libraries = {"qrcodegen.py": Path(qrcodegen.__file__).read_bytes()} | runtime.stdlib_sources(
        ["csv"]
    )
    return own | libraries | {f"{LOCALIZED}/__init__.py": b""}


def first_game(package: Files) -> dict[str, bytes]:
    """Return the modules of `FIRST_GAME`, and all that they import as they load.

    An import inside a function is left out, so it must wait for `ui/browser/whole_package.py`.
    """
    found = {FIRST_GAME_DATA: package[FIRST_GAME_DATA]}
    wanted = [f"connect4.{module}" for module in FIRST_GAME]
    while wanted:
        module = wanted.pop()
        path = module.replace(".", "/")
        for name in f"{path}.py", f"{path}/__init__.py":
            if name in package and name not in found:
                found[name] = package[name]
                wanted += [module.rpartition(".")[0], *_imports(ast.parse(package[name]))]
    return found


def _imports(node: ast.AST) -> Iterator[str]:
    """Yield each imported name that may be a module, outside functions and type checking."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), names):
            yield from (module, *(f"{module}.{alias.name}" for alias in names))
        case ast.If(ast.Name("TYPE_CHECKING")) | ast.FunctionDef() | ast.AsyncFunctionDef():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child)
