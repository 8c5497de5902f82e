"""The files that only the workshop loads: the editor, and what a bot's worker adds to the AI's."""

from connect4.site import node, runtime, templates
from connect4.site.locations import PACKAGE, SOURCE, cached, fingerprint

_FEATURE = PACKAGE / "features" / "workshop"

# Modules of the standard library for bots, beyond those of stdlib.txt.
LIBRARY = (
    *("statistics", "decimal", "fractions"),
    *("graphlib", "pickle", "_compat_pickle", "pprint", "queue", "timeit"),
)


def files() -> dict[str, bytes]:
    return {
        "editor.js": _editor(),
        "limits.js": templates.Renderer(SOURCE, {}).render("connect4/features/workshop/limits.js"),
        "library.zip": runtime.part_of_stdlib(LIBRARY),
    }


def _editor() -> bytes:
    """CodeMirror comes as many modules that name one another as only a bundler can follow."""
    sources = {name: (_FEATURE / name).read_bytes() for name in ("editor.js", "editor.css")}
    recipe = (node.BUNDLER + node.modules().parent.name).encode()
    name = f"editor-{fingerprint({**sources, '': recipe})}"
    folder = cached(name, lambda folder: node.bundle(_FEATURE / "editor.js", folder))
    return (folder / "bundle.js").read_bytes()
