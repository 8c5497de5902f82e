"""The notices that the licences of the site's parts require, for pages/licences.html.

Each is read from its own package where that has one, and otherwise from `notices/`.
"""

import inspect
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import qrcodegen

from connect4.site import node
from connect4.site.locations import PACKAGE, SOURCE

_NOTICES = Path(__file__).with_name("notices")
NOT_SERVED = ("esbuild", "@types/emscripten", "ws")  # the bundler, and Pyodide's needs under Node
# The further copyright holders of a package that includes others' code under the same licence.
_OTHER_HOLDERS = {"xz-decompress": ("Steve Sanderson (xzwasm)", "2020 Igalia, S.L. (walloc)")}


class Notice(NamedTuple):
    title: str
    text: str


def notices() -> list[Notice]:
    """Return every notice. Packages whose licences have the same text share one."""
    sharing = defaultdict(set)
    for path, entry in json.loads((SOURCE / "package-lock.json").read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and name not in NOT_SERVED and not (entry.get("dev") or entry.get("optional")):
            sharing[_licence_of(node.modules().parent / path)].add(name)
    header = (inspect.getcomments(qrcodegen) or "").splitlines()
    return [
        Notice("Python", _notice("python")),
        Notice("The libraries inside Python and Pyodide", _notice("inside-pyodide")),
        Notice("The opening book", (PACKAGE / "data" / "book-LICENSE.txt").read_text("utf-8")),
        Notice("qrcodegen", "\n".join(line.lstrip("#").removeprefix(" ") for line in header)),
        *sorted(Notice(", ".join(sorted(names)), text) for text, names in sharing.items()),
    ]


def _licence_of(folder: Path) -> str:
    """Return a package's licence file, or else the standard text of the licence it names."""
    if file := next(folder.glob("LICENSE*"), None):
        return file.read_text("utf-8")
    about = json.loads((folder / "package.json").read_bytes())
    holders = filter(None, (about.get("author"), *_OTHER_HOLDERS.get(about["name"], ())))
    lines = "".join(f"Copyright (c) {holder}\n" for holder in holders)
    return f"{lines}\n{_notice(about['license'])}"


def _notice(name: str) -> str:
    return (_NOTICES / f"{name}.txt").read_text("utf-8")
