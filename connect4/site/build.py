"""Puts the site together.

    index.html  pages/  manifest.webmanifest  sw.js  preview.png    the names that outlive a release
    release-<hash>/    our code, styles and icons, and PyScript's configuration. Each language
                       has a folder in it, and in pages/: see translation.py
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

from babel.messages.catalog import Catalog

from connect4.engine import book
from connect4.engine.native import BOOK_PATH, compile_kernel
from connect4.language.names import ENGLISH, LANGUAGES
from connect4.site import (
    bytecode,
    catalogues,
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
from connect4.site.translation import Translation

FINGERPRINTED = re.compile(r"(release|runtime|book|workshop)-[0-9a-f]{12}")
# The service worker keeps neither of these: one is for chat apps, and a first game's zips are
# parts of larger ones.
PREVIEW, FIRST_GAME = "preview.png", "first-game"
COPIED = (".css", ".png", ".svg")  # the kinds of file in static/ that are served as they are


def build(
    source: Path = SOURCE,
    url: str = "",
    relays: Sequence[str] = (),
    translations: Mapping[str, Catalog] | None = None,
) -> dict[str, bytes]:
    """Return every file of the site, made from the sources in the folder `source`.

    `url` is where it will be published, ending in a slash. Only the previews of links need it.
    `relays` are the only other hosts that its pages may contact. With none there is no online play.
    `translations`, by their codes, take the place of our own catalogues.
    """
    if translations is None:
        translations = {code: catalogues.read(code) for code in catalogues.TRANSLATED}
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
    names = {code: LANGUAGES[code] for code in (ENGLISH, *translations)}
    renderer = templates.Renderer(source, {**folders, **hosts, "languages": names})
    sources = package.files()
    first_game = package.first_game(sources)
    translated = [
        Translation(code, catalogue, renderer, sources, first_game)
        for code, catalogue in translations.items()
    ]
    code = _code(renderer, sources, first_game)
    make_release = partial(_release, renderer, folders, site, code, translated)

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


def _code(renderer: templates.Renderer, sources: Files, first_game: Files) -> dict[str, bytes]:
    """Return the package and the solver, compiled and packed."""
    styles = {"connect4/ui/late.css": b"\n".join(map(renderer.render, features.late_styles()))}
    code = {
        "app.zip": bytecode.compiled_zip({**sources, **styles, **renderer.late_markup()}),
        f"{FIRST_GAME}.zip": bytecode.compiled_zip(first_game),
        "solver.wasm": compile_kernel(),
    }
    return packing.packed(code)


def _release(
    renderer: templates.Renderer,
    folders: Mapping[str, str],
    shared: Files,
    code: Files,
    translations: Sequence[Translation],
    release: str,
) -> dict[str, bytes]:
    """Return the release's folder, and the pages that name it. `shared` is the other folders."""
    site = {f"{release}/{name}": data for name, data in code.items()}
    for translation in translations:
        site |= translation.archives(release)
    locations = {
        "FILES": _packed({**shared, **site}),
        "PYSCRIPT_FILES": [name for name in sorted(shared) if runtime.is_pyscript(name)],
        "RUNTIME": folders["runtime"],
        "WORKSHOP": folders["workshop"],
    }
    for name, data in scripts.in_release(renderer.source, locations).items():
        site[f"{release}/{name}"] = data

    inline = {
        name: {"code": script.decode(), "hash": _hash(script)}
        for name, script in scripts.inline(renderer.source).items()
    }
    plugins = configuration.plugins(renderer)
    render = partial(renderer.render, release=release, plugins=plugins, inline=inline)
    for translation in translations:
        site |= translation.pages(release, inline=inline)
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
        group = groups.setdefault(_group(name, release), {})
        if FIRST_GAME not in name:
            path = "./" if name == "index.html" else name
            group[path] = "" if name.endswith(".html") else _hash(data)
    return groups


def _group(name: str, release: str) -> str:
    """Return the cache of a file. Each language has one of its own."""
    top, *rest = name.split("/")
    if top != release and FINGERPRINTED.fullmatch(top):
        return top
    return f"{release}/{rest[0]}" if rest and rest[0] in LANGUAGES else release


def _hash(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
