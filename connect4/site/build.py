"""Puts the site together.

    index.html  pages/  manifest.webmanifest  sw.js  preview.png    the names that outlive a release
    release-<hash>/    our code, styles and icons, and PyScript's configuration
    runtime-<hash>/    Pyodide, PyScript and the decoder of packed files
    book-<hash>/       the opening book
    workshop-<hash>/   the editor, and what a bot's worker needs

A folder is named by its contents, and each file names the folders that it needs. So a page cannot
mix two releases, and a folder that an update leaves alone is not downloaded again.
"""

import base64
import hashlib
import re
import shutil
import zlib
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from connect4.engine import book
from connect4.engine.native import BOOK_PATH, compile_kernel
from connect4.site import (
    bytecode,
    configuration,
    features,
    package,
    packing,
    runtime,
    scripts,
    templates,
    workshop,
)
from connect4.site.locations import SOURCE, Files, SiteError, fingerprint, read_files, write_files

FINGERPRINTED = re.compile(r"(release|runtime|book|workshop)-[0-9a-f]{12}")
# The service worker keeps neither of these: one is for chat apps, and the other is part of app.zip.
PREVIEW, FIRST_GAME = "preview.png", "first-game.zip"
COPIED = (".css", ".png", ".svg")  # the kinds of file in static/ that are served as they are


def build(source: Path = SOURCE, url: str = "", relays: Sequence[str] = ()) -> dict[str, bytes]:
    """Return every file of the site, made from the sources in the folder `source`.

    `url` is where it will be published, ending in a slash. Only the previews of links need it.
    `relays` are the only other hosts that its pages may contact. With none there is no online play.
    """
    shared = {
        "runtime": runtime.files(),
        "book": packing.packed({"book.bin": _book()}),
        "workshop": workshop.files(),
    }
    folders = {kind: f"{kind}-{fingerprint(files)}" for kind, files in shared.items()}
    site = {
        f"{folders[kind]}/{name}": data
        for kind, files in shared.items()
        for name, data in files.items()
    }
    origins = sorted({"{}://{}".format(*urlsplit(relay)) for relay in relays})
    hosts = {"url": url, "relays": relays, "relay_origins": origins}
    renderer = templates.Renderer(source, {**folders, **hosts})
    make_release = partial(_release, renderer, folders, site, _code(renderer))

    # The release's files contain its name, so the hash is taken with a placeholder for the name.
    release = f"release-{fingerprint(make_release('draft'))}"
    site = site | make_release(release)
    site["sw.js"] = scripts.service_worker(source, release, _groups(site, release))
    site[PREVIEW] = (source / "static" / PREVIEW).read_bytes()
    return site


def write(site: Files, folder: Path) -> None:
    """Write the site over an earlier build, but never over anything else."""
    worker = folder / "sw.js"
    if not (worker.is_file() and b"connect4:" in worker.read_bytes()):
        for name in site:
            if (folder / name).exists():
                raise SiteError(f"{folder / name} is in the way: choose an empty folder")
    write_files(site, folder)
    current = {name.partition("/")[0] for name in site}
    for path in folder.iterdir():
        if FINGERPRINTED.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)


def _book() -> bytes:
    """Return the book with its slots stored plainly, as xz then packs them smaller than zlib."""
    data = BOOK_PATH.read_bytes()
    return data[: book.HEADER] + zlib.compress(zlib.decompress(data[book.HEADER :]), level=0)


def _code(renderer: templates.Renderer) -> dict[str, bytes]:
    """Return the package and the solver, compiled and packed."""
    sources = package.files()
    markup = {
        path: b"\n".join(map(renderer.render_part, names))
        for path, names in features.late_files().items()
    }
    code = {
        "app.zip": bytecode.compiled_zip(sources | markup),
        FIRST_GAME: bytecode.compiled_zip(package.first_game(sources)),
        "solver.wasm": compile_kernel(),
    }
    return packing.packed(code)


def _release(
    renderer: templates.Renderer,
    folders: Mapping[str, str],
    shared: Files,
    code: Files,
    release: str,
) -> dict[str, bytes]:
    """Return the release's folder, and the pages that name it. `shared` is the other folders."""
    site = {f"{release}/{name}": data for name, data in code.items()}
    locations = {
        "FILES": _packed({**shared, **site}),
        "PYSCRIPT_FILES": [name for name in sorted(shared) if runtime.is_pyscript(name)],
        "RUNTIME": folders["runtime"],
        "WORKSHOP": folders["workshop"],
    }
    for name, data in scripts.in_release(renderer.source, locations).items():
        site[f"{release}/{name}"] = data

    guard = scripts.guard(renderer.source)
    render = partial(
        renderer.render,
        release=release,
        plugins=configuration.plugins(renderer),
        guard={"code": guard.decode(), "hash": _hash(guard)},
    )
    for name, sheets in features.stylesheets().items():
        site[f"{release}/{name}"] = b"\n".join(map(render, sheets))
    for name, data in read_files(renderer.source / "static", "*").items():
        if name.endswith(COPIED) and name != PREVIEW:
            site[f"{release}/{name}"] = data

    # PyScript reads the interpreter's path from the page's address, so each depth has its own copy.
    at_top, in_pages = f"{release}/{configuration.NAME}", f"{release}/pages/{configuration.NAME}"
    site[at_top] = configuration.served(renderer, "./")
    site[in_pages] = configuration.served(renderer, "../")

    site["index.html"] = render("index.html", root="./", configuration=at_top)
    site["manifest.webmanifest"] = render("static/manifest.webmanifest")
    for name in read_files(renderer.source, "pages/[!_]*.html"):
        site[name] = render(name, root="../", configuration=in_pages)
    return site


def _packed(site: Files) -> dict[str, dict[str, object]]:
    """Return each packed file's folder and the size of its download, for static/files.js."""
    paths = (PurePosixPath(name) for name in site if name.endswith(packing.SUFFIX))
    return {path.stem: {"folder": str(path.parent), "size": len(site[str(path)])} for path in paths}


def _groups(site: Files, release: str) -> dict[str, dict[str, str]]:
    """Return the service worker's caches, each with its files and the hashes they must have."""
    groups: dict[str, dict[str, str]] = {}
    for name, data in sorted(site.items()):
        folder = name.partition("/")[0]
        group = groups.setdefault(folder if FINGERPRINTED.fullmatch(folder) else release, {})
        if FIRST_GAME not in name:
            path = "./" if name == "index.html" else name
            group[path] = "" if name.endswith(".html") else _hash(data)
    return groups


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
