"""Who takes part, and under which name."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from connect4.api import entrants
from connect4.api.bots.contestant import BotError
from connect4.api.bots.files import BotFile
from connect4.api.entrants import Entrant, Found
from connect4.api.players import BuiltIn
from connect4.players.registry import OPPONENTS

IN_FOLDER = "bot.py"
_MAY_BE_A_BOT = re.compile(rb"(?m)^(def )?move\b|agent|\bobs")


@dataclass(frozen=True)
class Entry:
    name: str
    player: Found | None  # None if there is no file to run
    error: str = ""  # why there is none

    @property
    def is_function(self) -> bool:
        """Whether it was passed from Python, and so has to play in the caller's process."""
        return callable(self.player) and not isinstance(self.player, BuiltIn)


def gather(players: Iterable[Entrant] | str | os.PathLike[str]) -> list[Entry]:
    """Return an entry for each player, and for each bot in a folder. No two share a name."""
    entries: list[Entry] = []
    for given in [players] if isinstance(players, str | os.PathLike) else players:
        is_id = isinstance(given, str) and given.lower() in OPPONENTS
        if isinstance(given, str | os.PathLike) and not is_id and Path(given).is_dir():
            entries += _in_folder(Path(given))
        elif isinstance(given, str | os.PathLike) and not is_id and Path(given).is_file():
            entries.append(_from_file(Path(given)))
        else:
            found = entrants.find(given)
            entries.append(Entry(entrants.name_of(found), found))
    if len(entries) < 2:
        raise BotError(f"a tournament needs at least two players, and there is {len(entries)}")
    return [*_named_apart(entries)]


def _in_folder(folder: Path) -> list[Entry]:
    """Return its bots, without the modules that they import from beside them."""
    entries = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        if path.suffix.lower() == ".py" and not path.is_dir():
            entries.append(_from_file(path))
        elif (path / IN_FOLDER).exists():
            entries.append(_from_file(path / IN_FOLDER))
        elif path.is_dir() and (any(path.rglob("*.py")) or any(path.rglob("*.ipynb"))):
            entries.append(Entry(path.name, None, f"{path.name} has no {IN_FOLDER}"))
    if not entries:
        raise BotError(f"{folder} has no bots: each is NAME.py or NAME/{IN_FOLDER}")
    files = [each.player for each in entries if isinstance(each.player, BotFile)]
    beside = (file.own_modules for file in files if file.path.parent == folder.resolve())
    imported = set[str]().union(*beside)
    return [each for each in entries if each.name not in imported or _may_be_a_bot(each)]


def _may_be_a_bot(entry: Entry) -> bool:
    return isinstance(entry.player, BotFile) and bool(_MAY_BE_A_BOT.search(entry.player.source))


def _from_file(path: Path) -> Entry:
    folder = Path(os.path.abspath(path)).parent.name  # noqa: PTH100  (a link keeps its own name)
    name, shown = (folder, f"{folder}/{IN_FOLDER}") if path.name == IN_FOLDER else (path.stem, "")
    try:
        return Entry(name, BotFile.read(path, _printable(shown or path.name)))
    except BotError as error:
        return Entry(name, None, str(error))


def _named_apart(entries: list[Entry]) -> Iterator[Entry]:
    """Yield the entries, with a number after each name that an earlier one has."""
    wanted, given = {_printable(each.name) for each in entries}, set[str]()
    for entry in entries:
        name = _printable(entry.name)
        if name in given:
            numbered = (f"{name} ({number})" for number in count(2))
            name = next(each for each in numbered if each not in given and each not in wanted)
        given.add(name)
        yield replace(entry, name=name)


def _printable(name: str) -> str:
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in name)
