import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.coach.judge import Puzzle
from connect4.players.levels import Level
from connect4.players.records import Record
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.storage import formats
from connect4.storage.saves import game_key
from connect4.storage.settings import Settings
from connect4.storage.store import PREFIX
from tests.support import RED_WINS, YELLOW_WINS, Memory, games, json_values, match_of, open_saves

CURRENT = PREFIX + "current"
PUZZLE = Puzzle(from_digits("2244"), (2, 0, 4))
WON_ONCE = Record(best=96, won=1)


def stored(**changes):
    return formats.dumps({**formats.write_match(match_of("44")), **changes})


def set_aside(backend):
    return [text for key, text in backend.items.items() if key.startswith(PREFIX + "set-aside:")]


@given(games(), st.sampled_from([None, *Level]), st.sampled_from(Colour), st.integers(0, 3))
def test_any_match_survives_a_reload(game, level, person, undos):
    backend, match = Memory(), match_of(str(game), level=level, person=person)
    for _ in range(undos):
        match = match.undo()
    open_saves(backend).keep_current(match)
    assert open_saves(backend).current() == match


def test_settings_and_puzzles_survive_a_reload_and_leave_other_sites_keys_alone():
    backend = Memory({"game:other": "{"})
    saves, chosen = open_saves(backend), Settings(Level.PERFECT, Colour.YELLOW, sound=True)
    assert (saves.current(), saves.settings()) == (None, Settings())
    saves.keep_settings(chosen)
    saves.add_puzzle(PUZZLE)
    saves.mark_solved(PUZZLE.game)
    saves = open_saves(backend)
    assert (saves.settings(), saves.own_puzzles(), saves.solved()) == (chosen, [PUZZLE], {"2244"})
    assert saves.past_games() == []
    assert {k: v for k, v in backend.items.items() if PREFIX not in k} == {"game:other": "{"}


def test_a_missed_win_is_kept_once_whatever_its_order_or_side():
    twins = [Puzzle(from_digits("4422"), (2, 0, 4)), Puzzle(from_digits("6644"), (4, 6, 2))]
    saves = open_saves(Memory())
    for puzzle in PUZZLE, PUZZLE, *twins:
        saves.add_puzzle(puzzle)
    assert saves.own_puzzles() == [PUZZLE]


@pytest.mark.parametrize("writes", [1, 2, 3, 9])
def test_a_finished_game_counts_once_wherever_the_page_was_closed(writes):
    backend = Memory()
    backend.writes_left = writes
    open_saves(backend).keep_current(match_of(RED_WINS))
    backend.writes_left = 99
    for _ in range(2):
        saves = open_saves(backend)
        assert saves.current().is_over
        assert saves.best_scores()[Level.HARD] == 96
        assert saves.records()[Level.HARD] == WON_ONCE


@pytest.mark.parametrize("ending", [RED_WINS, YELLOW_WINS])
def test_undoing_a_finished_game_neither_erases_nor_doubles_its_result(ending):
    saves = open_saves(Memory())
    saves.keep_current(match_of(RED_WINS))
    saves.keep_current(match_of(ending, assisted=True))
    assert saves.records()[Level.HARD] == WON_ONCE


def test_a_new_game_keeps_the_one_under_way_but_not_an_untouched_one():
    saves = open_saves(Memory())
    matches = [match_of("44", "a", time=1), match_of("", "b"), match_of(RED_WINS, "c", time=2)]
    for match in *matches, match_of("", "d"):
        saves.replace_current(match)
    assert saves.past_games() == [matches[2], matches[0]]
    assert saves.records()[Level.HARD] == WON_ONCE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (stored()[:-9], "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ("null", "not a JSON object"),
        (stored(version=2), "newer version"),
        (stored(version=True), '"version"'),
        (stored(moves="4444444"), "column 4 is full"),
        (stored(undone="44444"), "column 4 is full"),
        (stored(moves="4", undone="4"), "on the AI's turn"),
        (stored(level="genius"), '"level"'),
        (stored(start=3), '"start"'),
        (stored(time=10**30), '"time"'),
        (stored(id="<b>"), '"id"'),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_or_newer_save_is_set_aside_unchanged_and_told_once(text, cause):
    backend = Memory({CURRENT: text})
    saves = open_saves(backend)
    assert saves.current() is None
    saves.replace_current(match_of("4"))
    assert set_aside(backend) == [text]
    [told] = saves.told
    assert told.key == "current"
    assert cause in told.cause


def test_one_damaged_game_or_copy_of_the_best_scores_costs_nothing_else():
    backend = Memory()
    open_saves(backend).keep_current(match_of(RED_WINS))
    backend.items |= {PREFIX + "game:x": "{", PREFIX + "best": "?"}
    saves = open_saves(backend)
    assert saves.best_scores()[Level.HARD] == 96
    assert saves.records()[Level.HARD] == WON_ONCE
    assert sorted(set_aside(backend)) == ["?", "{"]


def test_a_damaged_save_stays_where_it_is_until_there_is_room_for_its_copy():
    backend = Memory({CURRENT: "{"})
    backend.writes_left = 0
    saves = open_saves(backend)
    saves.replace_current(match_of("4"))
    assert (backend.items, saves.current()) == ({CURRENT: "{"}, match_of("4"))
    backend.writes_left = 99
    saves.keep_current(match_of("44"))
    assert (set_aside(backend), open_saves(backend).current()) == (["{"], match_of("44"))


@pytest.mark.parametrize(("fault", "value"), [("blocked", True), ("writes_left", 0)])
def test_with_storage_blocked_or_full_play_goes_on_and_is_saved_once_it_can_be(fault, value):
    backend = Memory()
    setattr(backend, fault, value)
    saves = open_saves(backend)
    saves.keep_current(match_of(RED_WINS))
    saves.replace_current(match_of("4", "b"))
    assert saves.store.failure.startswith("the storage is")
    assert (saves.current(), saves.records()[Level.HARD]) == (match_of("4", "b"), WON_ONCE)
    backend.blocked, backend.writes_left = False, 99
    saves.keep_current(match_of("44", "b"))
    assert saves.store.failure is None
    assert open_saves(backend).records()[Level.HARD] == WON_ONCE


def test_two_tabs_keep_each_others_games_records_and_puzzles():
    backend = Memory()
    tabs = [open_saves(backend), open_saves(backend)]
    assert tabs[0].records() == tabs[1].records()
    for tab, match_id, moves in zip(tabs, "ab", (RED_WINS, YELLOW_WINS), strict=True):
        tab.replace_current(match_of(moves, match_id))
        tab.mark_solved(from_digits(moves[:4] + str(len(moves) - 1)))
    for tab in tabs:
        assert tab.records()[Level.HARD] == Record(best=96, won=1, lost=1)
        assert tab.solved() == {"12126", "12127"}


def test_a_write_that_failed_never_lands_on_top_of_another_tabs_later_one():
    backend = Memory()
    first, second = open_saves(backend), open_saves(backend)
    backend.writes_left = 0
    first.keep_current(match_of("1"))
    backend.writes_left = 99
    second.keep_current(match_of("2"))
    first.keep_settings(Settings())
    assert first.current() == second.current() == match_of("2")


def test_a_start_a_move_and_a_new_game_read_no_past_games():
    backend, past = Memory(), [match_of(RED_WINS, name) for name in "xyz"]
    for match in *past, match_of("1212"):
        open_saves(backend).replace_current(match)
    backend.read.clear()
    saves = open_saves(backend)
    saves.settings()
    saves.keep_current(saves.current().play(0).play(1))
    saves.keep_current(saves.current().play(0))
    saves.replace_current(match_of("", "b"))
    assert saves.best_scores()[Level.HARD] == 96
    assert {"*", *(PREFIX + game_key(match) for match in past)}.isdisjoint(backend.read)


SOUND = {
    "current": formats.write_match(match_of("4455").undo()),
    "game:a": formats.write_match(match_of(RED_WINS)),
    "settings": formats.write_settings(Settings()),
    "best": formats.write_best(dict.fromkeys(Level, 0)),
    "puzzle:2244": formats.write_puzzle(PUZZLE),
}


@settings(max_examples=300)
@given(st.sampled_from(sorted(SOUND)), st.data())
def test_junk_under_any_key_is_either_read_or_set_aside(key, data):
    fields = st.sampled_from(["version", *SOUND[key]])
    edits = st.dictionaries(fields, json_values(), max_size=2)
    documents = json_values() | edits.map(lambda edit: {"version": 1, **SOUND[key], **edit})
    text = data.draw(st.text() | documents.map(json.dumps))
    backend = Memory({PREFIX + key: text})
    saves = open_saves(backend)
    saves.set_aside_damaged()
    saves.best_scores()
    if saves.told:
        assert set_aside(backend) == [text]
    else:
        assert backend.items[PREFIX + key] == text
