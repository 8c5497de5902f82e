"""What is stored is the same in every language, and what is said of it is translated."""

import json
from gettext import NullTranslations

import pytest

import connect4
from connect4 import language
from connect4.features.workshop import grades
from connect4.storage.backup import BackupError
from tests.storage.backups import FORMATS, export, read, said
from tests.support import Device, storage_with

TEXT = (FORMATS / "v1" / "backup.json").read_text("utf-8")


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def pgettext(self, _context, message):
        return f"<{message}>"

    def ngettext(self, one, many, n):
        return f"<{one if n == 1 else many}>"

    def npgettext(self, _context, one, many, n):
        return self.ngettext(one, many, n)


def test_an_import_is_reported_in_the_language_and_stores_the_same():
    english, other = Device(), Device()
    said(english, TEXT.encode())
    with language.using(Bracketed()):
        assert said(other, TEXT.encode()).startswith("<Imported: <7 games>, <the settings>, ")
        data = export(other)
    assert (other.backend.items, data) == (english.backend.items, export(english))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            json.dumps(json.loads(TEXT) | {"games": [{}]}),
            '<the backup is damaged: <in entry 1 of "games", '
            "<some of the data is missing or wrong>>>",
        ),
        (
            TEXT.replace("perfect", "unicorn"),
            '<<in entry 2 of "games", <the data comes from a newer version of the game>>; '
            "update the game and try again>",
        ),
    ],
    ids=["damaged", "newer"],
)
def test_a_refusal_names_the_entry_and_has_no_english_detail(text, cause):
    with language.using(Bracketed()), pytest.raises(BackupError) as refusal:
        read(text.encode())
    assert str(refusal.value) == cause


def test_a_damaged_save_is_told_in_the_language():
    with language.using(Bracketed()):
        device = Device(storage_with(**{"playing:a": "{"}))
        device.games.find("a")
    assert [told.cause for told in device.told] == ["<the data is not valid JSON>"]


def test_a_bots_grade_is_kept_in_english():
    grade = connect4.grade(lambda game: game.legal_moves[0], seed=1)
    with language.using(Bracketed()):
        kept = grades.to_keep(grade, "random", "")
    assert kept == grades.to_keep(grade, "random", "")
