import re

import pytest
from hypothesis import given

from connect4.coach import course, hints, proofs, puzzle_hints
from connect4.coach.puzzles import Goal, collection
from connect4.coach.themes import Theme
from connect4.coach.threats import trap_cells
from connect4.coach.wins import Win
from connect4.engine.search import urgent_columns
from connect4.rules import Game
from connect4.rules.bitboard import LINES
from connect4.rules.notation import cell_name, from_digits
from tests.support import unfinished_games

TRAPS = [Theme.OPEN_THREE, Theme.DOUBLE_THREAT, Theme.STACKED, Theme.SEVEN]
STOPS = {text(rival="Bee") for text in hints.TO_STOP.values()}


def turns(goal):
    """Each turn of each puzzle and lesson with that goal: its game, its solution and its hint."""
    steps = (step for lesson in course.LESSONS.values() for step in lesson.steps)
    for puzzle in (each.puzzle for each in (*collection().values(), *steps) if each.goal is goal):
        for played in range(0, len(puzzle.line), 2):
            game, rest = Game(puzzle.game.moves + puzzle.line[:played]), puzzle.line[played:]
            hint = puzzle_hints.look_for(game, rest, goal, "Bee")
            assert hint.rings
            yield game, rest, hint.text, sum(cell.bit for cell in hint.rings)


def fours(discs):
    return [line for line in LINES if line & discs == line]


def test_the_hint_for_each_win_says_what_its_solution_does_and_rings_the_discs_that_it_uses():
    for game, rest, text, rings in turns(Goal.WIN):
        after, colour = game.position.play(rest[0]), game.to_move
        threats = after.threats(colour) & after.playable
        if after.is_won:
            assert "right now" in text
            assert any(line & rings == rings for line in fours(after.opponent))
        elif trap_cells(after):
            assert text in [hints.TO_WIN[trap]() for trap in TRAPS]
            assert ("on top" in text or "a 7" in text) == (threats.bit_count() == 1)
        elif game.position.winning_columns(colour.other):
            assert text.startswith("Block")
        elif threats:
            assert text.startswith("Start with a threat")
            assert any(line & rings == rings for line in fours(after.opponent | threats))
        else:
            assert text == puzzle_hints.QUIET()
            end = Game(game.moves + rest).position
            assert any(line & rings == rings for line in fours(end.opponent))
        assert text.startswith("Block") or not rings & game.position.opponent


def test_the_hint_for_each_save_names_a_danger_that_a_wrong_move_meets():
    for game, rest, text, rings in turns(Goal.SAVE):
        position = game.position
        assert text in STOPS
        assert not rings & position.mover
        if position.winning_columns(game.to_move.other):
            assert "about to make four" in text
        else:
            wrong = (game.play(column) for column in position.open_columns if column != rest[0])
            wins = [Win(g, line) for g in wrong if (line := proofs.find_proof(g.position))]
            assert text in [hints.TO_STOP[win.theme](rival="Bee") for win in wins]


def test_the_hint_for_each_wait_is_about_the_four_that_its_solution_waits_for():
    for game, rest, text, rings in turns(Goal.WAIT):
        win = Win(game, rest)
        assert ("on top of every move" in text) == (not win.rule.odd_columns)
        assert ("by waiting" in text) == bool(win.rule.odd_columns)
        assert rings & win.lines[0] == rings


@pytest.mark.parametrize(
    ("moves", "column", "words", "rings"),
    [
        ("121212", 0, "four right now", "a1 a2 a3"),
        ("12121", 0, "Bee is about to make four", "a1 a2 a3"),
        ("4455", 2, "both ends free", "d1 e1"),
        ("445", 2, "Bee wants three in a row", "d1 e1"),
        ("", 3, "One of the ringed cells", "c1 d1 e1"),
    ],
)
def test_a_hint_in_a_game_says_what_to_look_for_and_rings_it(moves, column, words, rings):
    hint = hints.look_for(from_digits(moves), column, "Bee")
    assert words in hint.text
    assert " ".join(map(cell_name, hint.rings)) == rings


@given(unfinished_games())
def test_a_childs_hint_is_short_and_plain_and_leaves_only_a_four_to_be_found(game):
    urgent = urgent_columns(game.position)
    column = (urgent or game.position.open_columns)[0]
    hint = hints.for_a_child(game, column, "Chick")
    text, rings = hint.text, hint.rings
    assert len(text.split()) <= 12
    assert max(map(len, re.findall(r"\w+", text))) <= len("column")
    assert len(rings) == (3 if urgent else 0)
    assert urgent or f"column {column + 1}" in text
