"""Compiles Python sources to a zip of bytecode, which more than halves the time to start.

Bytecode belongs to one version of Python, so Pyodide itself compiles it.
"""

import io
import zipfile
from pathlib import Path

from connect4.site import node
from connect4.site.locations import Files, cached, fingerprint, read_files, write_files

_COMPILE = """
import py_compile
from pathlib import Path

for source in sorted(Path("/shared").rglob("*.py")):
    name = str(source.relative_to("/shared"))
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, f"{source}c", name, True, optimize=2, invalidation_mode=timeless)
    source.unlink()
"""


def compiled_zip(files: Files) -> bytes:
    """Return a zip of the files, with each .py compiled to a .pyc.

    The same files always give the same bytes, so a browser's cached copy stays good.
    """

    sources = {name: data for name, data in files.items() if name.endswith(".py")}

    def compile_into(folder: Path) -> None:
        write_files(sources, folder)
        node.run_python(_COMPILE, folder)

    recipe = (_COMPILE + node.RUNNER + node.modules().parent.name).encode()
    folder = cached(f"bytecode-{fingerprint({**sources, '': recipe})}", compile_into)
    others = {name: data for name, data in files.items() if name not in sources}
    return _zip(read_files(folder, "**/*.pyc") | others)


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system = 3  # the same on every system
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)  # not compressed, as the whole zip is packed later
    return buffer.getvalue()
