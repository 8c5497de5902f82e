"""Node and npm, which fetch the browser's runtime and run Pyodide and esbuild in a build."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from connect4.site.locations import (
    SOURCE,
    Files,
    SiteError,
    cached,
    fingerprint,
    read_files,
    write_files,
)

OLDEST_NODE = 20

# Runs a script in Pyodide. The two variables make its bytecode the same on every run, and smaller
# by leaving out column numbers.
RUNNER = """
const [url, script, root, stdLibURL] = process.argv.slice(1);
const { loadPyodide } = await import(url);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ stdLibURL, env });
python.mountNodeFS("/shared", root);
try { python.runPython(script); }
catch (error) { console.error(error.message); process.exitCode = 1; }
"""

BUNDLER = """
const [url, modules, request] = process.argv.slice(1);
const { entries, shared } = JSON.parse(request);
const { build } = await import(url);
const FORMATS = {
  module: { format: "esm", target: "es2022" },
  script: { format: "iife", target: "es2022" },
  es5: { format: "iife", target: "es5" },
};
function keepShared({ path, kind }) {
  const name = path.split("/").pop();
  if (kind !== "entry-point" && shared.includes(name)) return { path: `./${name}`, external: true };
}
for (const [entry, format] of Object.entries(entries)) {
  await build({
    ...FORMATS[format],
    entryPoints: [entry],
    outfile: `bundles/${entry}`,
    bundle: true,
    minify: true,
    nodePaths: [modules],
    tsconfigRaw: {},
    loader: { ".css": "text" },
    // The xz decoder asks for Node's streams, and uses them only where the browser's are missing.
    alias: { "stream/web": "data:text/javascript," },
    plugins: [{ name: "shared", setup: (on) => on.onResolve({ filter: /^[.]/ }, keepShared) }],
  });
}
"""


class Format(StrEnum):
    """The form of a bundle."""

    MODULE = auto()
    SCRIPT = auto()  # for a plain <script>, or a service worker
    ES5 = auto()  # a script in the syntax that old browsers know


@cache
def modules(*, for_development: bool = False) -> Path:
    """Return the `node_modules` that the lock file describes, which is downloaded once.

    The linter and the tests' packages are included only `for_development`.
    """
    pinned = read_files(SOURCE, "package*.json")
    name, choice = ("npm-dev", "--include=dev") if for_development else ("npm", "--omit=dev")

    def install(folder: Path) -> None:
        _require_node()
        wanted = "the development tools" if for_development else "Pyodide, PyScript and CodeMirror"
        print(f"Fetching {wanted} (first run only)...", file=sys.stderr)
        for file, data in pinned.items():
            (folder / file).write_bytes(data)
        _run("npm", "ci", choice, "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return cached(f"{name}-{fingerprint(pinned)}", install) / "node_modules"


def run_python(script: str, folder: Path, stdlib: Path | None = None) -> str:
    """Run a script in Pyodide, where `folder` is /shared, and return what it prints."""
    _require_node()
    pyodide = (modules() / "pyodide" / "pyodide.mjs").as_uri()
    arguments = [pyodide, script, str(folder), *([str(stdlib)] if stdlib else [])]
    return _run("node", "--input-type=module", "--eval", RUNNER, *arguments, folder=folder)


def bundle(
    sources: Files, entries: Mapping[str, Format], shared: Sequence[str] = ()
) -> dict[str, bytes]:
    """Return each of `entries` minified, and joined with all that it imports but for `shared`."""
    request = json.dumps({"entries": entries, "shared": shared})

    def make(folder: Path) -> None:
        write_files(sources, folder)
        esbuild = (modules() / "esbuild" / "lib" / "main.js").as_uri()
        arguments = esbuild, str(modules()), request
        _run("node", "--input-type=module", "--eval", BUNDLER, *arguments, folder=folder)

    recipe = (BUNDLER + request + modules().parent.name).encode()
    return read_files(cached(f"bundle-{fingerprint({**sources, '': recipe})}", make) / "bundles")


def _require_node() -> None:
    version = _run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise SiteError(f"Node {OLDEST_NODE} or newer is needed, but this is Node {version}")


def _run(program: str, *arguments: str, folder: Path | None = None) -> str:
    path = shutil.which(program)
    if path is None:
        raise SiteError(
            f"{program} was not found: install Node {OLDEST_NODE} or newer (https://nodejs.org)"
        )
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise SiteError(f"{program} failed:\n{done.stderr.strip()[-2000:]}")
    return done.stdout
