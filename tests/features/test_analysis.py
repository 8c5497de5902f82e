from gettext import NullTranslations

import pytest

from connect4 import language
from connect4.coach.voice import Voice
from connect4.engine.pausable import run_to_end
from connect4.features.analysis import session, view
from connect4.features.analysis.session import StudySession
from connect4.features.analysis.verdict_tree import NO_VERDICTS
from connect4.features.review import view as review_view
from connect4.features.review.state import Review
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.rules.study import Study
from connect4.storage.openings import Openings
from connect4.storage.studies import STUDIES
from connect4.text.writer import MAX_LENGTH
from connect4.ui.linked_study import NOT_HERE
from connect4.ui.loop import Loop
from tests.support import (
    DRAW,
    RED_WINS,
    YELLOW_WINS,
    Device,
    answers,
    line,
    local_of,
    position,
    route_of,
    settle,
    study_of,
)


def opened(url, device=None):
    return StudySession((device or Device()).saves).open(route_of(url))[0]


def board(moves, shown=None):
    return opened(f"./?pos={moves}#at={shown}")


def shown(analysis, device=None):
    device = device or Device()
    openings = Openings(device.games, device.history)
    run_to_end(openings.update())
    return view.display(analysis, openings)


def test_the_best_score_is_known_only_when_every_column_is(solver):
    analysis = board("4455")
    for answer in answers(analysis.task, solver):
        assert analysis.scored.best is None
        analysis = analysis.receive(answer).receive(answer)
    assert (analysis.scored.best, len(analysis.scored.scores)) == (18, 7)


def test_stepping_stays_within_the_line_and_drops_the_scores_of_the_place_left(solver):
    scored = settle(board("4455"), solver)
    assert scored.step(1) == scored
    assert [scored.step(-1), scored.step(-99)] == [board("4455", 3), board("4455", 0)]


def test_another_move_starts_a_variation_and_the_game_stays():
    assert board("4455", 2).drop(4) == board("4455", 3)
    analysis = board("4455", 2).drop(0).drop(1)
    assert (analysis.study, analysis.in_variation) == (study_of("4455", "4412"), True)
    assert analysis.step(-1).step(99).move == line("4412")
    assert analysis.step(-1).switch_variation(1).step(99).move == line("4455")
    assert analysis.back_to_the_game().move == line("44")
    assert analysis.promote().study == study_of("4412", "4455")
    assert analysis.delete(line("441")) == board("4455", 2)


@pytest.mark.parametrize("moves", ["444444", RED_WINS])
def test_a_move_that_the_rules_refuse_is_ignored(moves):
    assert board(moves).drop(3) == board(moves)


@pytest.mark.parametrize("moves", [RED_WINS, DRAW])
def test_a_finished_game_has_no_columns_to_score(moves):
    assert (board(moves).scored.task, board(moves).scored.best) == (None, None)


def test_every_played_move_gets_a_verdict_and_none_that_was_made_up(solver):
    analysis = opened("./?pos=44553#at=3&start=2").drop(2)
    while analysis.task:
        analysis = settle(analysis, solver)
    verdicts = {judged.move: judged.verdict for judged in analysis.verdicts.since(NO_VERDICTS)}
    wanted = {"445": "blunder", "4455": "blunder", "44553": "best", "4453": "best"}
    assert verdicts == {line(moves): verdict for moves, verdict in wanted.items()}


def test_a_change_to_a_judged_study_gets_the_verdicts_that_it_lacks(solver):
    def judged(analysis):
        while analysis.task:
            analysis = settle(analysis, solver)
        return analysis

    before = judged(opened("./?pos=4455#at=1&start=2").drop(0).step(-1).drop(1))
    # Promoting a variation makes the first moves of the old main line played ones.
    after = judged(before.promote().go_to(line("41")).drop(2).go_to(()))
    added = {each.move for each in after.verdicts.since(before.verdicts)}
    assert {line("44"), line("413")} <= added <= after.study.moves_from(line("44")) | {line("413")}
    assert all(after.verdicts.get(move) for move in after.study.moves_from(()) if len(move) > 1)


def test_the_address_holds_a_study_that_is_not_kept():
    analysis = board("4455", 2).drop(0).write_note("a & b}\n#100%").switch_threats()
    assert opened(shown(analysis).route.url) == analysis
    assert shown(board("4455")).route.url == "./?pos=4455"


def test_a_change_that_would_make_the_text_unreadable_is_refused():
    analysis = board("44").write_note("a").write_note("a" * MAX_LENGTH)
    assert (analysis.study.notes, analysis.is_too_long) == ({line("44"): "a"}, True)


def test_a_kept_study_stores_each_change_and_two_tabs_lose_none():
    device = Device()

    def tab(analysis):
        loop = Loop(analysis, StudySession(device.saves))
        return loop, loop.apply

    first, in_first = tab(board("4455", 2))
    in_first(lambda analysis: analysis.drop(0))
    assert device.backend.items == {}
    in_first(lambda analysis: session.keep(analysis, " My  line ", 5000))
    _, in_second = tab(opened(shown(first.state).route.url, device))
    in_second(lambda analysis: analysis.drop(1))
    in_first(lambda analysis: analysis.write_note("too soon"))  # before it has heard of the move
    assert first.state.study == study_of("4455", "4412").named("My line")
    in_first(lambda analysis: analysis.write_note("why"))
    (kept,) = device.saves.all(STUDIES)
    assert kept.study == study_of("4455", "4412").with_note(line("441"), "why").named("My line")


def test_a_link_to_a_study_of_another_device_says_so():
    analysis, note = StudySession(Device().saves).open(route_of("./?pos=44#move=43&study=x"))
    assert (analysis.move, analysis.kept_id, note) == (line("4"), "", NOT_HERE())


def test_review_and_analysis_pass_the_persons_side_back_and_forth():
    review = Review(from_digits("445533"), Voice(Colour.YELLOW), start=2, is_own=True)
    analysis = opened(review_view.display(review).links["analyse"]).step(-1).drop(0)
    route = route_of(shown(opened(shown(analysis).route.url)).links["review"])
    assert Review.open(from_digits(route.subject), route) == review


def test_each_column_shows_how_the_persons_own_games_went_for_ten_moves():
    device = Device().play(
        local_of(RED_WINS, "won"),
        local_of(YELLOW_WINS, "lost"),
        local_of(RED_WINS, "lost-as-yellow", person=Colour.YELLOW),
        local_of(DRAW, "drawn"),
        local_of(RED_WINS, "helped", assisted=True),
        local_of(RED_WINS, "friends", level=None),
        local_of("12", "unfinished"),
    )

    def footers(moves):
        return shown(board(moves), device).scene.footers

    assert footers("") == {0: ("won 1", "lost 2"), 4: ("drew 1",)}
    assert footers("121212") == {0: ("won 1", "lost 1"), 2: ("lost 1",)}
    assert (footers(DRAW[:9]), footers(DRAW[:10])) == ({int(DRAW[9]) - 1: ("drew 1",)}, {})
    assert footers("2752") == footers("5722") != {}
    assert shown(board("")).scene.footers is None


def test_a_deleted_game_leaves_the_openings():
    device = Device().play(local_of(RED_WINS, "a"), local_of(DRAW, "b"))
    openings = Openings(device.games, device.history)
    run_to_end(openings.update())
    device.delete("a")
    assert list(device.finished) == ["b"]
    run_to_end(openings.update())
    assert list(openings.after(position(""))) == [4]


def test_an_empty_board_is_not_kept():
    empty = opened("./?pos=")
    assert session.keep(empty, "Nothing", now=1) is empty
    assert shown(empty).actions[view.Action.KEEP] is False
    assert session.keep(empty.drop(3), "", now=1).kept_id


@pytest.mark.parametrize(
    ("moves", "edit", "result", "notes"),
    [
        (RED_WINS, lambda study: study.add(line("13")).promote(line("13")), None, []),
        (RED_WINS, lambda study: study.delete(line(RED_WINS)), None, []),
        (RED_WINS, lambda study: study.add(line("13")), "1-0", []),
        ("4455", lambda study: study.add(line("43")).promote(line("43")), None, ["Result: 1-0"]),
        ("4455", lambda study: study.add(line("44553")).delete(line("44553")), "1-0", []),
        ("1212123", lambda study: study.add(line(YELLOW_WINS)), None, ["Result: 1-0"]),
    ],
)
def test_a_result_stays_only_while_it_is_that_of_the_main_line(moves, edit, result, notes):
    study = edit(Study((line(moves),), tags={"Result": "1-0"}))
    assert (study.tags.get("Result"), list(study.notes.values())) == (result, notes)


@pytest.mark.parametrize(("moves", "result"), [(RED_WINS, "1–0"), (DRAW, "½-½"), (DRAW, "0.5-0.5")])
def test_a_result_in_any_spelling_stays_when_the_moves_bear_it_out(moves, result):
    study = Study((line(moves[:-1]),), tags={"Result": result}).add(line(moves))
    assert (study.tags, study.notes) == ({"Result": result}, {})


def test_the_page_words_a_verdict_in_its_language_though_the_worker_has_none(solver):
    class Bracketed(NullTranslations):
        def pgettext(self, _context, message):
            return f"[{message}]"

    analysis = board("4455")
    while analysis.task:
        analysis = settle(analysis, solver)
    with language.using(Bracketed()):
        assert shown(analysis).status.lead == "[Yellow] played column 5: [blunder]."
