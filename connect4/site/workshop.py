"""The files that only the workshop loads: the editor, and what a bot's worker adds to the AI's."""

from connect4.engine.native import compile_kernel
from connect4.site import excerpts, node, packing, runtime, scripts
from connect4.site.locations import PACKAGE, read_files

_FEATURE = PACKAGE / "features" / "workshop"

# Modules of the standard library for bots, beyond those of stdlib.txt.
LIBRARY = (
    *("statistics", "decimal", "fractions"),
    *("graphlib", "pickle", "_compat_pickle", "pprint", "queue", "timeit"),
)


def files() -> dict[str, bytes]:
    """Return the contents of the workshop's folder."""
    megabytes = excerpts.value("connect4.features.workshop.runner:MEGABYTES")
    sources = read_files(_FEATURE, "*.js") | read_files(_FEATURE, "editor.css")
    sources |= scripts.generated({"BOT_MEGABYTES": megabytes})
    bundles = node.bundle(sources, dict.fromkeys(["editor.js", "limits.js"], node.Format.MODULE))
    for_bots = {
        "library.zip": runtime.part_of_stdlib(LIBRARY),
        "rollouts.wasm": compile_kernel("rollouts"),
    }
    return bundles | packing.packed(for_bots)
