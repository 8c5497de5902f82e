from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given

from benchmarks import games
from connect4.coach import commentary, hints, proofs, review, story, threats, win_words
from connect4.coach.reasons import Reason
from connect4.coach.story import Part
from connect4.coach.themes import Theme
from connect4.coach.verdicts import Verdict
from connect4.coach.waiting import find_rule
from connect4.coach.wins import Win
from connect4.players.registry import HARD, MEDIUM, OPPONENTS
from connect4.rules import Colour
from connect4.rules.notation import cell_name, from_digits
from tests.support import DRAW, position, unfinished_games
from tools.check_reasons import FalseReason, check, check_end


def win_at(moves):
    game = from_digits(moves)
    return Win(game, proofs.find_proof(game.position))


def told(solver, moves, person):
    explained = review.explained(solver, from_digits(moves))
    reasons = {reason.index: reason for _, reason in explained if reason}
    moments = story.tell([move for move, _ in explained], reasons, person)
    return [(moment.part, story.summary(moment, reasons, person)) for moment in moments]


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


def test_every_reason_can_be_played_out_with_a_caption_for_each_move(reviews):
    for reason in (reason for _, explained in reviews for _, reason in explained if reason):
        win = reason.win
        assert win.is_sound
        assert win.after(len(win.whole)).outcome.winner is win.winner
        captions = [win_words.caption(win, place) for place in range(len(win.whole))]
        assert captions[-1].startswith("Four in a row")
        assert ("For example" in commentary.explain(reason)) == bool(win.quiet_moves)


def test_a_story_has_at_most_three_moments_and_a_won_game_has_its_ending(reviews):
    for game, explained in reviews:
        reasons = {reason.index: reason for _, reason in explained if reason}
        for person in *Colour, None:
            moments = story.tell([move for move, _ in explained], reasons, person)
            assert len(moments) <= story.MOST_MOMENTS
            if game.position.is_won:
                [*_, last] = sorted(moments, key=lambda m: (m.move.index, bool(m.ending)))
                ends = [m.ending for m in moments if m.ending] or [reasons[last.move.index]]
                check_end(ends[0].win)
                assert game.last_cell in ends[0].win.cells or ends[0].win.rule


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
    vars(win)["rule"] = replace(win.rule, pairs=())
    with pytest.raises(FalseReason):
        check_end(win)


def test_the_story_names_the_stacked_threats_that_ended_a_game(solver):
    assert told(solver, "455475343443555222", Colour.RED) == [
        (Part.ENDING, "Yellow won with stacked threats, the 7 trap."),
        (Part.TURNING_POINT, "Your 3rd move gave Yellow a hidden way to win."),
    ]


def test_the_story_says_when_a_game_was_lost_from_the_start(solver):
    assert told(solver, "444335355244221", Colour.YELLOW) == [
        (Part.TURNING_POINT, "Your 6th move allowed two threats at once."),
        (Part.FROM_THE_START, "You were lost from the start, as Red never slipped."),
        (Part.ENDING, "Red won with two threats at once."),
    ]


def test_the_story_leads_with_what_could_be_seen_and_tells_it_once(solver):
    assert told(solver, "44433453352261", Colour.RED) == [
        (Part.TURNING_POINT, "Your 7th move missed a block."),
        (Part.DECIDED, "Your 6th move gave Yellow a hidden way to win."),
    ]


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


@pytest.mark.parametrize(
    ("moves", "column", "words"),
    [
        ("121212", 0, "four right now"),
        ("12121", 0, "Red is about to make four"),
        ("4455", 2, "both ends free"),
        ("445", 2, "Red wants three in a row"),
        ("5344234", 1, "start with a threat"),
        ("432434443233743756", 5, "odd row"),
        ("", 3, "most lines"),
    ],
)
def test_a_hint_says_what_to_look_for_and_not_where(moves, column, words):
    advice = hints.look_for(from_digits(moves), column)
    assert words in advice
    assert not any(character.isdigit() for character in advice)


def test_a_winner_is_not_told_that_the_game_turned_on_a_win_in_21_that_they_missed(solver):
    assert told(solver, "642444262266545537", Colour.YELLOW) == [
        (Part.TURNING_POINT, "Red's 8th move allowed two threats at once."),
        (Part.DECIDED, "Red's 2nd move gave you a hidden way to win."),
        (Part.ENDING, "You won with two threats at once."),
    ]


def test_a_missed_block_names_the_old_threat_and_not_the_one_on_top_of_the_move(solver):
    _, reason = review.explained(solver, from_digits("65544763"))[-1]
    assert commentary.explain(reason) == "A missed block: Red was about to make four in column 7."
