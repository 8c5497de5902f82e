import re
from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given

from benchmarks import games
from connect4.coach import (
    commentary,
    proofs,
    review,
    story,
    story_words,
    threats,
    walkthrough,
    win_words,
)
from connect4.coach.puzzles import Goal, collection
from connect4.coach.reasons import Reason
from connect4.coach.story import Part
from connect4.coach.themes import Theme
from connect4.coach.verdicts import Verdict
from connect4.coach.voice import NEUTRAL, Voice
from connect4.coach.waiting import find_rule
from connect4.coach.wins import Win
from connect4.players.registry import HARD, MEDIUM, OPPONENTS
from connect4.rules import Colour
from connect4.rules.bitboard import cells
from connect4.rules.notation import cell_name, from_digits
from tests.support import DRAW, position, unfinished_games
from tools.check_reasons import FalseReason, check, check_end


def win_at(moves):
    game = from_digits(moves)
    return Win(game, proofs.find_proof(game.position))


def slips(explained, sides=tuple(Colour)):
    """The indexes of the slips that need at most five moves of foresight."""
    return {m.index for m, reason in explained if reason and m.colour in sides and m.horizon <= 5}


def moments_of(explained, sides):
    reasons = {reason.index: reason for _, reason in explained if reason}
    return story.tell([move for move, _ in explained], reasons, slips(explained, sides)), reasons


def told(solver, moves, person):
    moments, reasons = moments_of(review.explained(solver, from_digits(moves)), [person])
    voice = Voice(person, ("Bee", "Bee"))
    return [(moment.part, story_words.summary(moment, reasons, voice)) for moment in moments]


VOICES = [Voice(person, ("Player 1", "Player 2")) for person in (*Colour, None)]


@pytest.fixture(scope="module")
def reviews(solver):
    players = [OPPONENTS["mouse"], MEDIUM, OPPONENTS["crab"], HARD]
    played = islice(games.between(players, seed=1), 24)
    return [(game, review.explained(solver, game)) for game in played]


def test_every_error_has_a_reason_and_every_reason_is_true(reviews, solver):
    themes = Counter()
    for game, explained in reviews:
        for move, reason in explained:
            assert reason or not move.is_error
            if reason:
                assert move.verdict is not Verdict.BEST
                check(solver, game, reason)
                themes[reason.theme] += 1
    assert len(themes) >= 8


def test_every_reason_is_short_and_needs_no_lesson(reviews):
    reasons = [reason for _, explained in reviews for _, reason in explained if reason]
    for reason, voice in product(reasons, VOICES):
        text = commentary.explain(reason, voice)
        assert len(text.split()) <= 30, text
        assert not re.search(r"twin|odd|even\b|stacked|open three|7 trap|Red|Yellow", text), text
        assert bool(re.search(r"\byou\b", text, re.IGNORECASE)) == (
            reason.win.winner is voice.person
        )
        assert ("One plan" in text) == bool(reason.win.quiet_moves)


def test_every_reason_is_played_out_to_its_own_four_or_says_why_not(reviews):
    for win in (reason.win for _, explained in reviews for _, reason in explained if reason):
        steps, end = walkthrough.steps(win, NEUTRAL), win.after(len(win.whole))
        assert win.is_sound
        assert end.outcome.winner is win.winner
        assert [step.moves for step in steps if step.is_move] == [*range(1, len(win.whole) + 1)]
        is_shown = {tuple(cells(line)) for line in win.lines} & set(end.winning_lines)
        assert ("sooner" in steps[-1].detail) == (not is_shown)


def test_nearly_every_waiting_puzzle_is_played_out_to_the_four_that_it_shows():
    puzzles = [entry.puzzle for entry in collection().values() if entry.goal is Goal.WAIT]
    wins = [Win(puzzle.game, puzzle.line) for puzzle in puzzles]
    ends = {win: win.after(len(win.whole)) for win in wins}
    sooner = [win for win in wins if tuple(cells(win.lines[0])) not in ends[win].winning_lines]
    assert (len(wins), len(sooner)) == (600, 1)
    assert "because" in win_words.finish(sooner[0], ends[sooner[0]])


def test_a_story_runs_in_the_games_order_tells_no_move_twice_and_reaches_the_end(reviews, solver):
    twice = from_digits("3464434336446233222226565")
    for game, explained in [*reviews, (twice, review.explained(solver, twice))]:
        for voice in VOICES:
            sides = [voice.person] if voice.person else tuple(Colour)
            moments, _ = moments_of(explained, sides)
            indexes = [moment.move.index for moment in moments]
            assert indexes == sorted(set(indexes))
            assert len(moments) <= story.MOST_MOMENTS
            assert {m.move.index for m in moments if m.part is Part.SLIP} <= slips(explained, sides)
            if game.position.is_won:
                assert moments[-1].move.colour is game.to_move
            for win in (moment.ending.win for moment in moments if moment.ending):
                check_end(win)
                assert (
                    game.last_cell in win.cells or tuple(cells(win.lines[0])) in game.winning_lines
                )
                assert win.end.is_won or len(story_words.how_it_ended(win, voice).split()) <= 30


@pytest.mark.parametrize(
    ("moves", "theme", "cells"),
    [
        ("121212", Theme.FOUR, "a4"),
        ("4455", Theme.OPEN_THREE, "b1 f1"),
        ("434144632", Theme.DOUBLE_THREAT, "b2 c4"),
        ("1544455654", Theme.STACKED, "c1 c2"),
        ("4543443333", Theme.SEVEN, "f1 f2"),
        ("5344234", Theme.FORCING_RUN, "c4 d4"),
        ("3554644544455333566", Theme.FOLLOW_UP, "a2 b2"),
        ("432434443233743756", Theme.ODD_THREAT, "e3"),
    ],
)
def test_a_proof_has_its_name_and_its_cells(moves, theme, cells):
    win = win_at(moves)
    assert (win.theme, " ".join(map(cell_name, win.cells))) == (theme, cells)


@given(unfinished_games(most=38))
def test_whatever_is_proved_in_a_random_position_holds_against_every_reply(game):
    if line := proofs.find_proof(game.position):
        check_end(Win(game, line))


@given(unfinished_games())
def test_a_trap_is_found_exactly_where_a_threat_leaves_no_safe_move(game):
    start = game.position
    replies = [start.play(column) for column in start.open_columns]
    is_lost = all(not each.is_won and each.winning_columns(each.to_move) for each in replies)
    is_threatened = start.winning_columns(start.to_move.other)
    assert bool(threats.trap_cells(start)) == bool(is_lost and is_threatened)


def test_a_rule_that_only_draws_is_no_win():
    assert find_rule(position("")) is find_rule(position(DRAW[:40])) is None


def test_the_checker_refuses_a_wrong_line_and_a_wrong_rule(solver):
    game = from_digits("4455")
    with pytest.raises(FalseReason, match="the win"):
        check(solver, game, Reason(3, Win(game, (0,))))
    win = win_at("6341754431345633544")
    assert win.lines  # found, and kept, before the rule is spoilt
    vars(win)["rule"] = replace(win.rule, pairs=())
    with pytest.raises(FalseReason):
        check_end(win)


@pytest.mark.parametrize(
    ("moves", "person", "sentences"),
    [
        ("44433453352261", Colour.RED, ["Your move 7 missed a block."]),
        ("642444262266545537", Colour.YELLOW, ["You won with a trap."]),
        (
            "414446664476611677555",
            Colour.YELLOW,
            ["Bee could win from the start, and never slipped.", "Bee won with a trap."],
        ),
        (
            "3464434336446233222226565",
            Colour.RED,
            ["Your move 12 helped Bee make four.", "Bee did not block column 5."],
        ),
        ("544544553445333337577777622211111122", Colour.RED, ["You ran out of safe moves."]),
    ],
    ids=["a slip that ended it", "a deep slip is left out", "no chance", "two faults", "no move"],
)
def test_the_story_is_told_to_the_person(moves, person, sentences, solver):
    assert [sentence for _, sentence in told(solver, moves, person)] == sentences


def test_a_game_lost_by_waiting_is_told_from_where_the_wait_began(solver):
    game = from_digits("4444443533335635655151116616677122")
    [moment], _ = moments_of(review.explained(solver, game), [])
    assert len(moment.ending.win.start.moves) < len(game.moves) - 10
    assert tuple(cells(moment.ending.win.lines[0])) in game.winning_lines


def test_a_threat_is_odd_or_even_and_useless_right_above_the_other_sides():
    found = threats.all_threats(position("43644554555122"))
    assert [(cell_name(t.cell), t.colour, t.is_odd, t.is_useless) for t in found] == [
        ("c4", Colour.RED, False, True),
        ("c3", Colour.YELLOW, True, False),
    ]


@pytest.mark.parametrize("moves", ["43644554555122", "46544623343667", "334521435734457"])
def test_a_useless_threat_is_never_completed_against_a_side_that_blocks_it(moves):
    start = position(moves)
    useless = [threat for threat in threats.all_threats(start) if threat.is_useless]
    assert useless
    for threat, seed in product(useless, range(100)):
        now, rng = start, Random(seed)
        while not (now.is_won or now.is_full or now.occupied & threat.cell.bit):
            column = rng.choice(now.open_columns)
            if now.to_move is not threat.colour:
                blocks = [threat.cell.column] * bool(now.playable & threat.cell.bit)
                column = (now.winning_columns(now.to_move) or blocks or [column])[0]
                if now.landing(column).bit << 1 == threat.cell.bit:
                    assert now.play(column).is_won
            now = now.play(column)
        assert now.colour_at(threat.cell) is not threat.colour


def test_a_missed_block_names_the_old_threat_and_not_the_one_on_top_of_the_move(solver):
    _, reason = review.explained(solver, from_digits("65544763"))[-1]
    assert commentary.explain(reason) == "A missed block: Red was about to make four in column 7."
