"""Bundles and minifies the site's JavaScript.

The sources are plain JavaScript. What only the build knows, such as the names of the folders, they
import from "generated.js", a module that is written here. Each bundle keeps the values it uses.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from connect4.site import excerpts, features, node
from connect4.site.locations import read_files
from connect4.site.node import Format

SERVICE_WORKER = "sw.js"
INLINE = "language.js", "guard.js"  # these are copied into the pages
IN_RELEASE = {
    "page.js": Format.SCRIPT,
    "early.js": Format.MODULE,
    "start.js": Format.MODULE,
    "worker.js": Format.MODULE,
    "files.js": Format.MODULE,
    "python.js": Format.MODULE,
    "channel.js": Format.MODULE,
}
SHARED = ("files.js", "python.js")  # page and workers both import these, so they stay files


def generated(values: Mapping[str, object]) -> dict[str, bytes]:
    """Return generated.js, by its name, with each value as an exported constant."""
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    return {"generated.js": "".join(lines).encode()}


def inline(source: Path) -> dict[str, bytes]:
    """Return the scripts that are copied into the pages."""
    sources = {name: (source / "static" / name).read_bytes() for name in INLINE}
    bundles = node.bundle(sources, dict.fromkeys(INLINE, Format.ES5))
    return {name: bundles[name].strip() for name in INLINE}


def early_tables() -> object:
    """Return what early.js paints, in the language that is in use."""
    # Found by name, because the layers do not let `site` import what stands above the features.
    return excerpts.value("connect4.startup.built_in:tables")(features.has_board())


def in_release(source: Path, values: Mapping[str, object]) -> dict[str, bytes]:
    """Return the scripts of the release's folder. `values` say where the site's files are."""
    values = {**values, "ENGLISH_TABLES": early_tables()}
    sources = read_files(source / "static", "**/*.js") | generated(values)
    return node.bundle(sources, IN_RELEASE, SHARED)


def service_worker(source: Path, release: str, groups: Mapping[str, object]) -> bytes:
    """Return sw.js for a release. `groups` are its caches, each with its files' hashes."""
    sources = read_files(source / "static", SERVICE_WORKER)
    sources |= generated({"RELEASE": release, "GROUPS": groups})
    return node.bundle(sources, {SERVICE_WORKER: Format.SCRIPT})[SERVICE_WORKER]
