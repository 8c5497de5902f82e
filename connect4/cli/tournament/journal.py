"""Keeps each finished task in a file until the tournament is over, so that it can be resumed."""

import hashlib
import pickle
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from connect4.api.bots.files import BotFile
from connect4.api.tournament.organiser import Names, Organiser
from connect4.api.tournament.tasks import Pairing, Trial
from connect4.site.locations import PACKAGE, cache_folder, fingerprint, read_files

_SEED = "seed"


def folder_for(players: Sequence[str], out: Path | None) -> Path:
    """Return where a run is kept: out of sight with its results, or else in the user's cache."""
    if out:
        return out / ".unfinished"
    return cache_folder() / f"tournament-{_hash(Path.cwd(), players)}"


class Journal:
    """A file is named after all that its result depends on, so a changed bot plays again."""

    def __init__(self, folder: Path, organiser: Organiser) -> None:
        self._folder, self._organiser = folder, organiser
        self._release = fingerprint(read_files(PACKAGE, "**/*.py"))
        self._write(folder / _SEED, str(organiser.rules.seed).encode())

    @staticmethod
    def earlier_seed(folder: Path) -> int | None:
        with suppress(OSError, ValueError):
            return int((folder / _SEED).read_bytes())
        return None

    def count(self) -> int:
        tasks = [*((name,) for name in self._organiser.entries), *self._organiser.schedule]
        return sum(self._path(names).exists() for names in tasks)

    def get(self, names: Names) -> Trial | Pairing | None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            result: Trial | Pairing = pickle.loads(self._path(names).read_bytes())
            # A file that did not load is tried again, as the module it missed may be there by now.
            return None if isinstance(result, Trial) and result.error else result
        return None

    def __setitem__(self, names: Names, result: Trial | Pairing) -> None:
        self._write(self._path(names), pickle.dumps(result))

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, names: Names) -> Path:
        players = (self._organiser.entries[name].player for name in names)
        code = [each.fingerprint if isinstance(each, BotFile) else each for each in players]
        return self._folder / _hash(self._release, self._organiser.rules, names, code)

    def _write(self, path: Path, data: bytes) -> None:
        """Write a file. One that an interruption cuts short cannot be read, and is done again."""
        self._folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _hash(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:24]
