"""What each released format version wrote, in storage and in a backup."""

from datetime import date

import pytest

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.repertoire import Line
from connect4.coach.training import Attempt, DailyResult, Deed
from connect4.friends.kept import FriendGame, Role
from connect4.friends.live import Holder, Live, Loss, Request
from connect4.players.clock import GameClock
from connect4.players.registry import EASY, EXPERT, LEVELS, OPPONENTS
from connect4.players.seats import UNNAMED
from connect4.rules import Colour
from connect4.storage.bots import BOTS
from connect4.storage.progress import (
    DAILY_RESULTS,
    OWN_PUZZLES,
    SOLVED,
    V1_PUZZLES,
    StoredProgress,
    best_sprint,
    own_puzzle,
)
from connect4.storage.series import LAST_IN_SERIES
from connect4.storage.settings import ColourScheme, Palette, Settings, read_settings
from connect4.storage.studies import STUDIES
from connect4.storage.summary import Record
from connect4.text.writer import study_text
from tests.storage.backups import FORMATS, export, opened, said
from tests.support import RED_WINS, YELLOW_WINS, local_of, shared_of


def assert_holds_the_fixture(device, **later_settings):
    saves = device.saves
    assert device.games.find("now") == local_of("4455", "now", EXPERT, time=1_700_000_600).undo()
    assert device.games.latest().id == "now"
    assert read_settings(saves) == Settings(EXPERT, Colour.YELLOW, sound=True, **later_settings)
    assert device.games.find("left").assisted is False
    assert device.record() == Record(best=96, won=1, drawn=1, lost=1)
    assert [(str(p.game), p.line) for p in saves.all(V1_PUZZLES)] == [("2244", (2, 0, 4))]
    assert saves.names(SOLVED) == {"2244"}
    assert [saves.store.get(key) for key in saves.store.keys("set-aside:")] == ['{"moves":"4é']
    assert device.told == []


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_1_wrote_opens_whole(source):
    device = opened("v1", source)
    before = dict(device.backend.items)
    assert_holds_the_fixture(device)
    assert list(device.finished) == ["set-up", "friends", "drawn", "lost", "won"]
    assert device.unfinished == {"now": ["44"], "left": ["4453"]}
    assert [device.record(level) for level in LEVELS].count(Record()) == 4
    assert device.backend.items == before


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_2_wrote_opens_whole(source):
    device = opened("v2", source)
    assert_holds_the_fixture(device)
    assert list(device.finished) == ["twice", "set-up", "friends", "drawn", "lost", "won"]
    assert device.finished["twice"] == [YELLOW_WINS, RED_WINS]
    assert device.record(EASY) == Record(lost=1)
    unfinished = {game_id: sorted(lines) for game_id, lines in device.unfinished.items()}
    assert unfinished == {"fork": ["445", "446"], "now": ["44"], "left": ["445344"]}


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_3_wrote_opens_whole(source):
    device = opened("v3", source)
    assert_holds_the_fixture(
        device, vibration=False, theme=ColourScheme.DARK, palette=Palette.CONTRAST
    )
    assert device.games.find("resigned").resigned is Colour.YELLOW
    assert device.record(OPPONENTS["cat"]) == Record(lost=1)
    assert device.games.find("named").seats.names == ("Zoë", "Ann")
    assert device.history.record("ann\nzoë") == Record(lost=1)
    assert [last.game_id for last in device.saves.all(LAST_IN_SERIES)] == ["named", "resigned"]
    assert device.history.rating().games == 5


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_4_wrote_opens_whole(source):
    device = opened("v4", source)
    assert_holds_the_fixture(
        device, vibration=False, theme=ColourScheme.DARK, palette=Palette.CONTRAST
    )
    stored = StoredProgress(device.saves)
    progress = stored.puzzles()
    assert progress.own == ["12121", "2244"]
    assert device.saves.get(OWN_PUZZLES, "12121").goal is Goal.SAVE
    assert progress.attempts == {"2244": [Attempt("2244", 1_700_000_002_000, 1, 1, Deed.SOLVED)]}
    assert device.saves.all(DAILY_RESULTS) == [DailyResult(date(2026, 12, 26), hints=1, wrong=2)]
    assert (stored.days(), stored.learned()) == ({date(2026, 12, 26)}, {"open-three-2"})


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_5_wrote_opens_whole(source):
    device = opened("v5", source)
    assert_holds_the_fixture(
        device, vibration=False, theme=ColourScheme.DARK, palette=Palette.CONTRAST
    )
    assert [(kept.time, study_text(kept.study)) for kept in device.saves.all(STUDIES)] == [
        (1_700_000_000_000, '[Name "Zoë"]\n1. d1 c1 (1... d2 {a\\nb}) 2. d2'),
        (1_700_000_001_000, '[MadeUp "2"]\n1. d1 d2 2. e1'),
    ]


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_6_wrote_opens_whole(source):
    device = opened("v6", source)
    assert_holds_the_fixture(
        device, vibration=False, theme=ColourScheme.DARK, palette=Palette.CONTRAST
    )
    code = 'def move(game):\n    print("é")\n    return 3\n'
    assert device.saves.all(BOTS) == [("0123abcd", "My random bot", code, 1_700_000_000)]


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_7_wrote_opens_whole(source):
    device = opened("v7", source)
    assert_holds_the_fixture(
        device, vibration=False, theme=ColourScheme.DARK, palette=Palette.CONTRAST
    )
    red, yellow, changed = *Colour, 1_800_000_000
    unnamed = shared_of("44", "00000001", ("", ""))
    assert device.friends.all() == [
        FriendGame(unnamed, red, changed, is_side_guessed=True, plain_links=frozenset({2})),
        FriendGame(shared_of(round=2), yellow, changed, is_unsent=True, is_invitation=True),
        FriendGame(shared_of("445", names=("Ben", "Zoë"), resigned=yellow), red, changed),
    ]


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_8_wrote_opens_whole(source):
    device = opened("v8", source)
    assert_holds_the_fixture(device, theme=ColourScheme.DARK, palette=Palette.CONTRAST)
    assert read_settings(device.saves).changed == {"vibration": 1_800_001_000_000}
    assert device.games.find("back").seats == UNNAMED.swapped()
    assert device.unfinished["back"] == ["121212", RED_WINS]
    twice = [
        device.saves.read(BOTS, BOTS.key_of(b)) for b in device.saves.all(BOTS) if b.name == "Twice"
    ]
    assert [(v.value.code, v.origin) for v in twice] == [("# there", ""), ("# here", "0000b0b0")]
    assert len([each for each in device.saves.names(STUDIES) if "." in each]) == 2
    deleted = device.saves.deletions()
    assert (list(deleted.edits.values()), list(deleted.batches.values())) == ([1], [1 << 3])
    for older in "v1", "v7":
        assert said(device, (FORMATS / older / "backup.json").read_bytes()).startswith(
            "Nothing new"
        )


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_9_wrote_opens_whole(source):
    device = opened("v9", source)
    assert_holds_the_fixture(
        device, theme=ColourScheme.DARK, palette=Palette.CONTRAST, reactions=False
    )
    assert device.games.find("timed").clock == GameClock(3, (1500, 0))
    played, watched = (device.friends.find(f"{series}-1") for series in ("0000aaaa", "0000bbbb"))
    holders = Holder(2, "01020304"), Holder(4, "05060708")
    request = Request(3, is_refused=True, by=Colour.RED)
    assert played.shared.live == Live(
        bytes(range(16)), holders, 1, request, clock=GameClock(3, (1500, 0))
    )
    assert (played.is_seated, played.thinking_since, played.deleted_up_to) == (
        True,
        1_800_002_000_000,
        2,
    )
    assert (watched.role, watched.result, watched.shared.loss) == (
        Role.WATCHER,
        None,
        Loss.OUT_OF_TIME,
    )


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_what_format_version_10_wrote_opens_whole(source):
    device = opened("v10", source)
    assert_holds_the_fixture(
        device, theme=ColourScheme.DARK, palette=Palette.CONTRAST, reactions=False
    )
    stored = StoredProgress(device.saves)
    assert own_puzzle(device.saves, "44") == Puzzle.from_digits("44", "4", Goal.KEEP_WIN)
    assert (stored.puzzles().own, best_sprint(device.saves)) == (["12121", "2244", "44"], 17)
    assert [stored.lines(side).of(Line("444444326")).clean for side in Colour] == [2, 0]


@pytest.mark.parametrize("version", [f"v{number}" for number in range(1, 11)])
def test_storage_and_its_backup_export_as_the_same_file(version):
    assert export(opened(version, "storage")) == export(opened(version, "backup"))
