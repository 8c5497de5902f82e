from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Game, notation
from connect4.rules.study import Study
from connect4.text import files
from connect4.text.reader import read
from connect4.text.writer import emoji, study_text
from tests.support import games, line, study_of

AWKWARD = [
    *"{}()[]\\\"'\n\r n4４*",
    "1. d1",
    "1-0",
    "👩‍🏫",
    "https://a.example/?pos=11",
    '"board": [0]',
]
WORDS = st.text(max_size=8) | st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)


@st.composite
def studies(draw):
    main = draw(games()).moves
    study = Study((main,), start=draw(st.integers(0, len(main)))).named(draw(WORDS))
    for _ in range(draw(st.integers(0, 8))):
        along = draw(st.sampled_from(study.lines))
        game = Game(along[: draw(st.integers(0, len(along)))])
        for column in draw(st.lists(st.integers(0, 6), max_size=3)):
            game = game.play(column) if column in game.legal_moves else game
        study = study.add(game.moves).with_note(game.moves, draw(WORDS))
    return study


def lines(study):
    return [notation.digits(each) for each in study.lines]


def test_another_move_starts_a_variation_and_a_move_at_the_end_goes_on():
    study = study_of("4455").add(line("441")).add(line("4412")).add(line("44553")).add(line("44"))
    assert lines(study) == ["44553", "4412"]
    assert (study.choices(line("44")), study.fork(line("4412"))) == ([4, 0], line("44"))


def test_promoting_leads_the_main_line_through_a_move_and_loses_nothing():
    assert lines(study_of("4455", "441", "31", "32").promote(line("32"))) == [
        "32",
        "31",
        "4455",
        "441",
    ]


def test_deleting_takes_what_follows_with_its_notes():
    study = study_of("4455", "441", "3").with_note(line("4455"), "a").with_note(line("44"), "b")
    assert study.delete(line("445")) == study_of("441", "3").with_note(line("44"), "b")
    assert lines(study.delete(line("44"))) == ["4", "3"]


def test_moves_are_set_up_only_while_the_main_line_keeps_them():
    study = replace(study_of("44551", "43"), start=4)
    assert [study.is_set_up(line(each)) for each in ("4455", "44551", "43")] == [True, False, False]
    assert (study.promote(line("43")).start, study.delete(line("4455")).start) == (1, 3)


@given(studies(), games())
def test_the_tree_agrees_with_a_search_of_the_lines(study, other):
    for move in {*study.moves_from(()), other.moves, other.moves[:1]}:
        through = [each for each in study.lines if each[: len(move)] == move]
        assert study.has(move) == bool(through)
        assert study.line_through(move) == (through[0] if through else move)


def test_many_notes_are_set_at_once_and_a_blank_one_is_removed():
    study = study_of("44").with_note(line("4"), "old")
    assert study.with_notes({line("4"): " ", line("44"): " new "}).notes == {line("44"): "new"}


def test_a_study_is_written_as_chess_games_are():
    study = study_of("4344", "444").with_note(line("434"), "centre").named("Club")
    assert study_text(study) == '[Name "Club"]\n1. d1 c1 (1... d2 2. d3) 2. d2 {centre} 2... d3'


@given(studies())
def test_a_study_reads_back_the_same_alone_and_from_a_file(study):
    text = study_text(study)
    assert read(text).study == study
    in_file = files.entries(f"{text}\n\n{text}".split("\n"))
    if study.game.moves:
        assert [read(entry.text).study for entry in in_file] == [study, study]


@given(games())
def test_an_emoji_grid_reads_back_as_its_position(game):
    assert read(emoji(game)).game.position == game.position
