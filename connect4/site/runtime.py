"""The parts of Pyodide and PyScript that the site serves."""

import zipfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from connect4.site import bytecode, node
from connect4.site.locations import read_files

STDLIB_LIST = Path(__file__).with_name("stdlib.txt")
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript fetches the chunk of each plugin, even of one that is turned off.
PYSCRIPT = ("core", "core-*", "toml-*", "deprecations-*", "donkey-*", "error-*", "py-*-*")


def files() -> dict[str, bytes]:
    modules = node.modules()
    found = {f"pyodide/{name}": (modules / "pyodide" / name).read_bytes() for name in PYODIDE}
    found["pyodide/python_stdlib.zip"] = trimmed_stdlib()
    for pattern in PYSCRIPT:
        chunks = read_files(modules / "@pyscript" / "core" / "dist", f"{pattern}.js")
        found |= {f"pyscript/{name}": data for name, data in chunks.items()}
    return found


def shipped_stdlib() -> Path:
    return node.modules() / "pyodide" / "python_stdlib.zip"


def trimmed_stdlib() -> bytes:
    lines = STDLIB_LIST.read_text("utf-8").splitlines()
    return part_of_stdlib([word for line in lines for word in line.partition("#")[0].split()])


def part_of_stdlib(patterns: Sequence[str]) -> bytes:
    """A zip of bytecode. The patterns are as in stdlib.txt."""
    unwanted = [pattern.removeprefix("!") for pattern in patterns if pattern.startswith("!")]
    with zipfile.ZipFile(shipped_stdlib()) as shipped:
        sources = {
            name: shipped.read(name)
            for name in shipped.namelist()
            if _matches(name, patterns) and not _matches(name, unwanted)
        }
    return bytecode.compiled_zip(sources)


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, f"{pattern}.py") for pattern in patterns)
