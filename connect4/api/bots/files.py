"""A bot's file, and the modules beside it that it imports. Nothing here runs them."""

import hashlib
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from connect4.api.bots.contestant import BotError

_IMPORT = re.compile(rb"(?m)(?:^|[:;]|\xbf)[ \t]*(?:from +(\w+)[\w.]* +import|import +([\w., ]+))")


@dataclass(frozen=True)
class BotFile:
    name: str  # in messages
    path: Path  # absolute
    source: bytes
    imports: frozenset[str]  # the top-level modules that it or its own modules import
    own_modules: frozenset[str]  # those of them that lie beside it
    fingerprint: str  # of its code and theirs
    search_path: tuple[str, ...]  # the caller's `sys.path`

    @classmethod
    def read(cls, path: Path, name: str = "") -> Self:
        name = name or str(path)
        try:
            source = path.read_bytes()
        except OSError as error:
            raise BotError(f"{name} cannot be read: {error.strerror}") from None
        if b"\0" in source:
            raise BotError(f"{name} is not text that Python can read: save it as UTF-8")
        path, sources, imports, own = path.resolve(), [source], set[str](), set[str]()
        for code in sources:  # it grows as modules are found
            for module in sorted(_imported_by(code) - imports):
                imports.add(module)
                if found := _sources(path.parent, module):
                    own.add(module)
                    sources += found
        return cls(
            name,
            path,
            source,
            frozenset(imports),
            frozenset(own),
            hashlib.sha256(b"\0".join(sources)).hexdigest(),
            tuple(str(Path(folder).absolute()) for folder in sys.path),
        )


def _imported_by(source: bytes) -> set[str]:
    """Return the modules that the text imports. It is not parsed, as it may not be valid."""
    listed = (each for found in _IMPORT.findall(source) for each in b"".join(found).split(b","))
    return {name[0].decode() for each in listed if (name := re.search(rb"\w+", each))}


def _sources(folder: Path, module: str) -> list[bytes]:
    """Return the code of a module or package in a folder. Python's and ours come before it."""
    sources = []
    if module not in sys.stdlib_module_names and module != "connect4":
        for path in folder / f"{module}.py", *sorted((folder / module).rglob("*.py")):
            with suppress(OSError):
                sources.append(path.read_bytes())
    return sources
