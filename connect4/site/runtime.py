"""The parts of Pyodide and PyScript that the site serves, and the decoder of packed files."""

import json
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from connect4.site import bytecode, node, packing
from connect4.site.locations import read_files

STDLIB_LIST = Path(__file__).with_name("stdlib.txt")
# The files of PyScript that a page loads. It fetches its "error" plugin even when that is off.
PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-*.js")
XZ_DECODER = b'export { XzReadableStream } from "xz-decompress";'


def files() -> dict[str, bytes]:
    """Return the contents of the runtime's folder."""
    modules = node.modules()
    pyodide = read_files(modules / "pyodide", "pyodide*")
    # The lock file lists packages to download, of which the site has none.
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    large = {
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python_stdlib.zip": trimmed_stdlib(),
        "pyodide-lock.json": json.dumps(lock).encode(),
    }
    # The modules are renamed, because some hosts give .mjs a type that browsers will not run.
    found = {
        "pyodide.js": pyodide["pyodide.mjs"].replace(b"pyodide.asm.mjs", b"pyodide.asm.js"),
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        **node.bundle({"xz.js": XZ_DECODER}, {"xz.js": node.Format.MODULE}),
    }
    return found | _pyscript(modules / "@pyscript" / "core" / "dist") | packing.packed(large)


def _pyscript(folder: Path) -> dict[str, bytes]:
    """Return core.js and the chunks that it names, which leaves out a second TOML parser."""
    core = read_files(folder, "core*.js")
    code = b"".join(core.values())
    chunks = {n: data for pattern in PYSCRIPT for n, data in read_files(folder, pattern).items()}
    return core | {name: data for name, data in chunks.items() if name.encode() in code}


def is_pyscript(path: str) -> bool:
    return any(fnmatchcase(path, f"runtime-*/{pattern}") for pattern in PYSCRIPT)


def shipped_stdlib() -> Path:
    """Return the zip of the whole standard library, as Pyodide ships it."""
    return node.modules() / "pyodide" / "python_stdlib.zip"


def trimmed_stdlib() -> bytes:
    """Return a zip of the modules that stdlib.txt lists."""
    lines = STDLIB_LIST.read_text("utf-8").splitlines()
    return part_of_stdlib([word for line in lines for word in line.partition("#")[0].split()])


def part_of_stdlib(patterns: Sequence[str]) -> bytes:
    """Return a zip of the matching modules as bytecode. The patterns are as in stdlib.txt."""
    return bytecode.compiled_zip(stdlib_sources(patterns))


def stdlib_sources(patterns: Sequence[str]) -> dict[str, bytes]:
    unwanted = [pattern.removeprefix("!") for pattern in patterns if pattern.startswith("!")]
    with zipfile.ZipFile(shipped_stdlib()) as shipped:
        return {
            name: shipped.read(name)
            for name in shipped.namelist()
            if _matches(name, patterns) and not _matches(name, unwanted)
        }


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, f"{pattern}.py") for pattern in patterns)
