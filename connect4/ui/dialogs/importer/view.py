"""What the dialog says."""

from connect4 import words
from connect4.storage.store import Failure
from connect4.text.reading import Counting
from connect4.ui.dialogs.importer.session import Kept
from connect4.ui.dialogs.importer.state import Found


def describe_found(found: Found) -> str:
    if not found.studies:
        return "Nothing was imported: this is no backup, and no game in it could be read."
    parts = [f"{words.count(len(found.studies), 'game')} can be kept."]
    if found.faults:
        parts.append(f"{len(found.faults):,} could not be read.")
    if zeros := found.countings[Counting.FROM_ZERO]:
        parts.append(f"{words.count(zeros, 'game')} with a 0: counted from 0.")
    if either := found.countings[Counting.EITHER]:
        lowest = 0 if found.from_zero else 1
        parts.append(f"{words.count(either, 'game')} with no 0 and no 7: counted from {lowest}.")
    if found.boards:
        parts.append(f"{words.count(found.boards, 'board')}: the order of moves is made up.")
    return " ".join(parts)


def faults(found: Found) -> str:
    return "\n".join(f"Line {line:,}: {cause}." for line, cause in found.faults)


def describe_kept(kept: Kept) -> str:
    parts = [f"Kept {words.count(kept.added, 'game')}."]
    if kept.known:
        parts.append(f"{kept.known:,} {'was' if kept.known == 1 else 'were'} there already.")
    if kept.failure:
        remedy = {
            Failure.FULL: "Keep the file: make room under Storage, and import it again.",
            Failure.BLOCKED: "Allow this site to store data.",
        }[kept.failure]
        left_out = words.count(kept.left_out, "game")
        parts.append(
            f"The browser's storage is {kept.failure}, so it left out the last {left_out}."
        )
        parts.append(remedy)
    return " ".join(parts)
