"""Where the site's sources are, and where slow results are kept."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeAlias

import platformdirs

Files: TypeAlias = Mapping[str, bytes]
"""Contents by relative path, with forward slashes."""

PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL = PACKAGE / "site" / "source"
SOURCE = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent
"""The folder with index.html: the root of a checkout, or the wheel's copy of its files."""
_CONTENTS = ".contents.json"  # in each cached folder: the size of every file that it was made with


class SiteError(Exception):
    """The site cannot be built or served. The message says why."""


def read_files(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    """Return the files that match, but for hidden ones, which systems and editors put anywhere."""
    paths = sorted(p for p in folder.glob(pattern) if p.is_file() and not p.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def fingerprint(files: Files) -> str:
    """Return a short hash of the files' names and contents."""
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(name.encode() + b"\0" + hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]


def cache_folder() -> Path:
    return Path(os.environ.get("CONNECT4_CACHE") or platformdirs.user_cache_dir("connect4"))


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """Return a folder in the user's cache. `make` fills it if it is new or has lost a file."""
    cache = cache_folder()
    folder = cache.resolve() / name
    if not _is_whole(folder):
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            files = (path for path in draft.rglob("*") if path.is_file())
            sizes = {path.relative_to(draft).as_posix(): path.stat().st_size for path in files}
            (draft / _CONTENTS).write_text(json.dumps(sizes), "utf-8")
            try:
                if folder.exists() and not _is_whole(folder):
                    folder.rename(Path(scratch) / "damaged")
                draft.rename(folder)
            except OSError:
                if not _is_whole(folder):  # if it is whole, another build has just made it
                    raise
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        sizes = json.loads((folder / _CONTENTS).read_bytes())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False
