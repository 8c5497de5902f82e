"""Review, retry, analysis, hints and undo."""

import re

from playwright.sync_api import expect

import connect4
from connect4 import words
from connect4.coach import judge as coach
from connect4.coach.verdicts import JudgedMove
from connect4.rules import notation

# Red could win in 2 with its third move, and lets the game go.
LOST = "445517171727"
DOUBLE_THREAT = "455455444455221367227133"


def test_review_leads_with_the_turning_point_and_retry_judges_another_move(visitor):
    visitor.open().start("Perfect").play_out()
    visitor.press("Review").hears(re.compile(r"turning point.*On your \d+.. move, column"))

    visitor.open(f"#review={DOUBLE_THREAT}&you=red")
    visitor.hears("On your 11th move, column 1 would have won in 9.")
    visitor.sees("It allowed a double threat").sees("You 75% (9 of 12), Yellow 83% (10 of 12)")
    visitor.press("Retry").shows(DOUBLE_THREAT[:20]).type_moves("3").hears("a blunder")
    visitor.press("Try again").type_moves("1").hears("That is the best move")
    visitor.reload().hears("That is the best move")
    visitor.press("Play on against Perfect").sees("Against Perfect · assisted").hears("Your turn")
    assert sum(map(len, visitor.discs())) == 22
    visitor.type_moves("7")
    assert visitor.saved_moves().startswith(DOUBLE_THREAT[:20] + "1")


def test_review_lists_the_engines_verdicts_and_keeps_its_place(visitor, host, solver):
    game = notation.from_digits(DOUBLE_THREAT)
    judged = [JudgedMove.of(game, each) for each in coach.judge_game(solver, game) if each]
    book = host.hold("book.bin")
    visitor.open(f"#review={game}").hears("Looking at every move")
    expect(visitor.page.get_by_role("progressbar", name="Moves reviewed")).to_be_visible()
    book.set()
    moves = visitor.page.get_by_role("list", name="Moves").get_by_role("button")
    expect(moves).to_have_text([re.compile(f"{move.verdict}$") for move in reversed(judged)])
    graph = visitor.page.get_by_role("img", name="Who was winning")
    expect(graph).to_have_accessible_name(re.compile("yellow after discs 21 to 24"))

    moves.nth(4).click()
    visitor.page.keyboard.press("ArrowRight")
    visitor.hears("Disc 6 of 24").reload().hears("Disc 6 of 24").shows(DOUBLE_THREAT[:6])
    visitor.press("Turning point").press("Retry").page.go_back()
    visitor.hears("The turning point")


def test_the_winning_line_is_played_out_and_a_missed_win_becomes_a_puzzle(visitor):
    visitor.open(f"#review={LOST}&you=red&at=4").hears("column 3 or 6 would have won in 2")
    visitor.press("Play out the win from column 3").hears("Red wins.")
    visitor.press("Back to the game's move").shows(LOST[:5])

    visitor.open("#review=44241&you=red").sees("now one of your puzzles")
    visitor.open("#puzzles").page.get_by_role("link", name="From your games").click()
    visitor.hears("Red to move and win in 2 moves").shows("4424")


def test_past_games_can_be_reviewed(visitor):
    visitor.resume("445533").type_moves("2").start("Easy").press("Records")
    visitor.page.get_by_role("link", name="You won with 96 points").click()
    visitor.hears("turning point").page.go_back()
    visitor.sees("Past games")


def test_analysis_labels_each_column_in_words_and_steps_both_ways(visitor):
    def labels_match(moves):
        visitor.shows(moves)
        for number, score in enumerate(connect4.solve_columns(moves), start=1):
            expect(visitor.column(number)).to_have_text(words.prospect(score, len(moves)))

    visitor.open("?pos=4455").hears("Red wins in 2 moves")
    labels_match("4455")
    visitor.type_moves("1")
    labels_match("44551")
    visitor.press("Start of the game")
    labels_match("")
    visitor.press("Next move").reload().shows("4").press("End of the game").shows("44551")

    visitor.press("Play from here").level("Hard").click()
    visitor.sees("Against Hard · assisted").hears("Your turn").shows("44551")


def test_hint_undo_and_redo_mark_the_game_as_assisted(visitor):
    visitor.resume("4455").press("Hint").hears(re.compile("Hint: column [36] is best"))
    visitor.hears("Now assisted").sees("Not rated")
    visitor.press("Undo").shows("44").press("Undo").shows("")
    visitor.reload().press("Redo").press("Redo").shows("4455")

    visitor.type_moves("3").hears("Yellow played")
    visitor.type_moves("6" if visitor.discs()[1] else "2").hears("You win!").press("Records")
    row = visitor.page.get_by_role("row", name="Medium")
    expect(row.get_by_role("cell")).to_have_text(["–", "0", "0", "0"])
    visitor.sees("Against Medium · assisted")


def test_undo_works_while_the_ai_thinks(visitor, host):
    worker = host.hold("worker.js")
    visitor.resume("44").type_moves("1").hears("thinking").press("Undo").hears("Your turn")
    worker.set()
    visitor.type_moves("7").hears(re.compile("Yellow played.*Your turn"))
    assert visitor.saved_moves()[:-1] == "447"


def test_analysing_a_game_under_way_is_assistance_and_asks_first(visitor):
    visitor.resume("4455").press("Analyse").sees("will be marked as assisted").press("Cancel")
    assert not visitor.device().games.latest().assisted
    visitor.press("Analyse").press("Analyse anyway").hears("Red wins in 2")
    visitor.page.go_back()
    visitor.sees("Against Medium · assisted").shows("4455")
