"""Review, retry, analysis, hints and undo."""

import re

from playwright.sync_api import expect

import connect4
from connect4.coach import commentary, review
from connect4.players.registry import HARD
from connect4.rules import notation
from tests.browser.accessibility import assert_accessible
from tests.support import prospect

DOUBLE_THREAT = "455455444455221367227133"


def test_review_speaks_to_the_person_and_try_it_judges_another_move(visitor):
    visitor.open().start("Perfect").play_out()
    visitor.press("Review").sees("Perfect kept it in")
    visitor.open(f"#review={DOUBLE_THREAT}&you=red&yellow-name=Bee&at=20").sees("Now Bee can")
    visitor.press("Try it").shows(DOUBLE_THREAT[:20]).type_moves("3").hears("lets Bee win")
    visitor.press("Try again").type_moves("1").hears("That is the best move")
    visitor.reload().hears("That is the best move")
    visitor.press("Play on against Perfect").sees("Against Perfect · assisted").hears("Your turn")
    assert sum(map(len, visitor.discs())) == 22
    visitor.type_moves("7")
    assert visitor.saved_moves().startswith(DOUBLE_THREAT[:20] + "1")


def test_review_lists_the_engines_verdicts_and_keeps_its_place(visitor, host, solver):
    game = notation.from_digits(DOUBLE_THREAT)
    labels = [commentary.label(*each) for each in review.explained(solver, game)]
    book = host.hold("book.bin")
    visitor.open(f"#review={game}").hears("Looking at every move")
    expect(visitor.page.get_by_role("progressbar", name="Moves reviewed")).to_be_visible()
    book.set()
    moves = visitor.page.get_by_role("list", name="Moves").get_by_role("button")
    visitor.sees_the_review()
    names = moves.evaluate_all("buttons => buttons.map(button => button.ariaLabel)")
    assert [name.rpartition(", ")[2] for name in names] == labels
    graph = visitor.page.get_by_role("img", name="Who was winning")
    expect(graph).to_have_accessible_name(re.compile("yellow after discs 21 to 24"))

    moves.nth(4).click()
    visitor.page.keyboard.press("ArrowRight")
    visitor.hears("Yellow's move 3").reload().hears("Yellow's move 3").shows(DOUBLE_THREAT[:6])
    visitor.sees_the_review().press("Next moment").hears(re.compile("would have seen|How it ended"))
    told = visitor.status.text_content()
    visitor.press("Show me").hears("Step 1").page.go_back()
    expect(visitor.status).to_have_text(told)


def test_a_reason_is_shown_step_by_step_and_cannot_be_escaped(visitor):
    visitor.open("#review=4455326&you=yellow&red-name=Bee").hears("Your move 2 allowed a trap")
    visitor.hears("would have seen this").press("Show me").hears("How Bee can win")
    visitor.press("Next step").hears("an open three").page.keyboard.press("ArrowRight")
    visitor.hears("block only one").reload().hears("block only one").shows("445532")
    visitor.press("Try to escape").hears("You are yellow").type_moves("6").hears("Bee wins")
    visitor.reload().shows("4455362").press("Done").hears("block only one")
    visitor.choose("Lesson").sees("Exercise 1 of")


def test_a_missed_win_with_two_solutions_can_be_practised(visitor):
    visitor.open("#review=44551666763&you=red&at=10").sees("Practise slips")
    assert visitor.stored() == {}
    visitor.press("Practise slips").hears("Win in")
    visitor.open("#puzzles").page.get_by_role("link", name="From your games").click()
    visitor.hears("Win in 2 moves").shows("4455").type_moves("6").hears("Win in 1 move")


def test_the_threats_switch_stays_on_through_moves_and_a_reload(visitor):
    switch = visitor.open("?pos=4364455455512").page.get_by_role("switch", name="Threats")
    switch.click()
    expect(visitor.column(3)).to_have_accessible_name(re.compile("Red's even threat at row 4"))
    visitor.type_moves("2").shows("43644554555122").reload()
    expect(switch).to_be_checked()
    expect(visitor.column(3)).to_have_accessible_name(re.compile("Red's useless even threat"))


def test_past_games_can_be_reviewed(visitor):
    visitor.resume("445533").type_moves("2").start("Easy").go("#games")
    visitor.page.get_by_role("link", name="You won with 96 points").click()
    visitor.sees_the_review().sees(re.compile("Medium (kept|had)")).page.go_back()
    visitor.sees("Past games").press("You").sees("could be lost, in your last game")


def test_analysis_labels_each_column_in_words_and_steps_both_ways(visitor):
    def labels_match(moves):
        visitor.shows(moves)
        for number, score in enumerate(connect4.solve_columns(moves), start=1):
            expect(visitor.column(number)).to_have_text(prospect(score, len(moves)))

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
    visitor.resume("4455").press("Hint").hears("three in a row with both ends free")
    visitor.hears("Now assisted").sees("Not rated")
    visitor.press("Hint").hears(re.compile("Hint: column [36] is best"))
    visitor.press("Undo").shows("44").press("Undo").shows("")
    visitor.reload().menu("Redo").menu("Redo").shows("4455")

    visitor.type_moves("3").hears_reply()
    visitor.type_moves("6" if visitor.discs()[1] else "2").hears("You win!").go("#records")
    row = visitor.page.get_by_role("row", name="Medium")
    expect(row.get_by_role("cell")).to_have_text(["–", "0", "0", "0"])
    visitor.choose("Your games").sees("Against Medium · assisted")


def test_undo_works_while_the_ai_thinks(visitor, host):
    worker = host.hold("worker.js")
    visitor.resume("44").type_moves("1").hears("thinking").press("Undo").hears("Your turn")
    worker.set()
    visitor.type_moves("7").hears(re.compile(" played.*Your turn"))
    assert visitor.saved_moves()[:-1] == "447"


def test_analysing_a_game_under_way_is_assistance_and_asks_first(visitor):
    visitor.resume("4455").menu("Analyse").sees("will be marked as assisted").press("Cancel")
    assert not visitor.device().games.latest().assisted
    visitor.menu("Analyse").press("Analyse anyway").hears("Red wins in 2")
    visitor.page.go_back()
    visitor.sees("Against Medium · assisted").shows("4455")


def test_a_link_and_the_analysis_board_ask_before_they_show_a_rated_games_values(visitor):
    before = visitor.resume("4455").hears("Your turn").stored()
    tab = visitor.new_tab().open("?pos=4455").sees("unfinished game against Medium")
    expect(tab.page.get_by_text("wins in")).to_have_count(0)
    tab.press("Cancel").choose("Analysis").type_moves("4455").press("Cancel").shows("445")
    assert visitor.stored() == before
    tab.type_moves("5").press("Analyse anyway").hears("Red wins in 2")
    visitor.sees("Against Medium · assisted")


def test_why_that_move_shows_nothing_of_the_position_on_the_board_until_it_has_asked(visitor):
    visitor.resume("4435", HARD).type_moves("4").hears_reply().hears("Your turn")
    played = int(visitor.saved_moves()[-1])
    visitor.menu("Why that move?").page.wait_for_url(re.compile("how-the-ai-works"))
    search = (
        visitor.ready()
        .sees("Yellow played column")
        .page.get_by_role("group", name="Try the search")
    )
    expect(search.locator(".level:visible")).to_have_count(1)
    search.locator(f".level .node[data-path='{played - 1}']").click()
    visitor.sees("unfinished game against Hard")
    assert_accessible(visitor.page, "the guard's question")
    assert not visitor.press("Cancel").device().games.latest().assisted
    search.get_by_role("button", name=re.compile(f"^Column {played}")).first.click()
    visitor.press("Analyse anyway").press("Back to the game").sees("Against Hard · assisted")
