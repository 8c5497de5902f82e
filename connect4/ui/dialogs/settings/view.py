"""What the page says of an import."""

from collections import Counter
from typing import assert_never

from connect4 import words
from connect4.storage.merge import GAME, Item, Report
from connect4.storage.store import Failure


def describe(report: Report) -> str:
    added = f"Imported: {_list(report.added)}." if report.added else "Nothing was imported."
    match report.failure:
        case None:
            return added if report.added else "Nothing new: all of that file is here already."
        case Failure.FULL:
            order = " The newest games went in first." * (GAME in report.added)
            return (
                f"{added}{order} The browser's storage is full, so this did not fit: "
                f"{_list(report.left_out)}. Keep the file: you can delete games in Records, and "
                "import it again."
            )
        case Failure.BLOCKED:
            return f"{added} The browser's storage is blocked: allow this site to store data."
        case _:
            assert_never(report.failure)


def _list(items: Counter[Item]) -> str:
    return ", ".join(
        words.count(number, item.noun) if item.is_counted else item.noun
        for item, number in items.items()
    )
