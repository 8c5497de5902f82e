import pytest

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.themes import Theme
from connect4.coach.voice import Voice
from connect4.engine.scores import Result
from connect4.features.retry import view as retry_view
from connect4.features.retry.state import Retry
from connect4.features.review import view
from connect4.features.review.session import ReviewSession
from connect4.features.review.state import Review
from connect4.features.review.view import Action
from connect4.features.show_me import view as show_me
from connect4.features.show_me.state import Demonstration
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game
from connect4.rules.notation import from_digits
from connect4.storage.progress import OWN_PUZZLES
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route, ScreenId
from tests.support import Device, answers, local_of, random_game, route_of, settle

FORKED = from_digits("4455326")  # yellow's second move allows three in an open row


@pytest.fixture(scope="module")
def review(solver):
    return settle(Review(FORKED, Voice(Colour.YELLOW)), solver)


def test_results_stream_in_and_the_story_waits_for_every_verdict(solver):
    review = Review(FORKED, Voice(Colour.YELLOW))
    for answer in answers(review.task, solver):
        assert review.is_complete or not review.story
        review = review.receive(answer).receive(answer)
    assert [move.index for move in review.moves] == list(range(7))
    assert review.index == review.story[0].move.index == 3


@pytest.mark.parametrize("person", [Colour.YELLOW, None])
def test_the_review_leads_with_the_losers_turning_point(solver, person):
    review = settle(Review(FORKED, Voice(person)), solver)
    assert (review.index, review.reasons[3].theme) == (3, Theme.OPEN_THREE)


def test_accuracy_counts_only_moves_with_a_result_to_keep_and_a_way_to_lose_it(solver):
    for seed in range(6):
        review = settle(Review(random_game(seed, 24)), solver)
        for move in review.moves:
            results = {
                Result.of(s) for _, s in filter(None, solver.column_scores(move.before.position))
            }
            assert (move.index in review.counted) == (len(results) > 1)


def test_a_side_that_was_lost_throughout_has_no_accuracy(solver):
    review = settle(Review(Game("414446664476611677555"), Voice(Colour.RED, ("", "Bee"))), solver)
    assert (
        view.display(review)
        .texts["shares"]
        .endswith("You kept it in 5 of 5 (100%). Bee had no such move.")
    )


@pytest.mark.parametrize(("rating", "told"), [(900, []), (1800, [(12, "Shark"), (14, "Bear")])])
def test_the_story_has_the_errors_that_could_be_found_at_the_persons_rating(rating, told, solver):
    game = Game("44444555552142516221167666262711777733")
    review = settle(Review(game, Voice(Colour.RED), rating=rating), solver)
    headings = dict(
        zip((m.move.index for m in review.story), view.story_lines(review), strict=True)
    )
    seen = [(index, heading) for index, (heading, _) in headings.items() if "seen" in heading]
    assert seen == [(index, f"{name} would have seen this.") for index, name in told]
    assert view.entry(review, 12).weight == ("bad" if told else "slipped")


def test_a_slower_win_or_a_quicker_loss_is_not_marked_in_the_list(solver):
    review = settle(Review(Game("455475343443555222")), solver)
    entries = [view.entry(review, index) for index in review.indexes]
    quiet = [each for each in entries if each.verdict in ("slower win", "quicker loss")]
    assert {(each.shown, each.weight) for each in quiet} == {("", "")}
    assert all(entries[move.index].shown for move in review.moves if move.is_error)


def test_the_main_button_goes_through_the_moments_and_then_on(solver):
    game = Game("335311754417766224155534212346")
    review, buttons = settle(Review(game, Voice(Colour.YELLOW), is_own=True), solver), []
    for _ in review.story:
        buttons += {Action.NEXT_MOMENT, Action.PRACTISE, Action.DONE} & view.display(
            review
        ).actions.keys()
        review = review.tell(review.next_place or 0)
    assert buttons == [Action.NEXT_MOMENT, Action.NEXT_MOMENT, Action.PRACTISE]
    assert review.turn_to(10).next_place == 1


@pytest.mark.parametrize(("person", "screen"), [(Colour.RED, ""), (Colour.YELLOW, "./#escape")])
def test_only_the_loser_is_offered_an_escape(person, screen, solver):
    review = settle(Review(Game("414446664476611677555"), Voice(person)), solver).tell(-1)
    links = view.display(review).links
    assert links["try"].partition("=")[0] in (screen, screen and "./#retry")
    shown = show_me.display(Demonstration.open(route_of(links["show"])))
    assert shown.links["escape"].partition("=")[0] == screen


def test_the_opponents_name_comes_from_the_game_and_goes_on_to_show_me_and_retry(solver):
    route = game_routes.review(local_of(str(FORKED), level=OPPONENTS["bee"], person=Colour.YELLOW))
    shown = view.display(settle(Review.open(FORKED, route_of(route.url)), solver))
    assert shown.texts["detail"].startswith("Now Bee can play column")
    steps = Demonstration.open(route_of(shown.links["show"])).steps
    assert [step.message for step in steps[::2]] == ["How Bee can win.", "You can block only one."]
    retry = Retry.open(Game("445"), route_of(shown.links["try"]))
    assert (retry.voice.name(Colour.RED), retry.was) == ("Bee", 4)


@pytest.mark.parametrize(
    ("was", "column", "message"),
    [
        (1, None, "It is lost. Hold out as long as you can."),
        (1, 4, "That holds out longest, but it is still lost."),
        (1, 2, "Better than in the game, but still lost."),
        (1, 1, "That is the move that you played."),
        (1, 7, "That loses just as soon."),
        (2, 1, "That loses sooner than your move."),
    ],
)
def test_a_retry_in_a_lost_position_says_so_and_compares_with_the_game(
    was, column, message, solver
):
    retry = Retry.open(Game("4"), Route.to(ScreenId.RETRY, "4", was=was, column=column))
    while retry.task:
        retry = settle(retry, solver)
    assert retry_view.display(retry).status.message == message


@pytest.mark.parametrize(
    ("person", "is_own", "made"),
    [(Colour.RED, True, True), (Colour.YELLOW, True, False), (Colour.RED, False, False)],
)
def test_only_ones_own_missed_wins_become_puzzles(person, is_own, made, solver):
    review = settle(Review(Game("44551666763"), Voice(person), is_own=is_own), solver)
    assert ("4455" in [str(puzzle.game) for puzzle in review.puzzles]) == made


def test_set_up_moves_are_neither_judged_nor_turned_to(solver):
    review = settle(Review(FORKED, start=4), solver)
    assert [move.index for move in review.moves] == [4, 5, 6]
    assert [review.turn_to(index).index for index in (0, 5, 99)] == [4, 5, 6]


@pytest.mark.parametrize("game", [Game(), FORKED])
def test_a_review_with_no_move_to_judge_is_complete_and_empty(game):
    review = Review(game, start=len(game.moves))
    assert (review.is_complete, review.moment) == (True, None)
    assert review.move_at(review.index) is review.move_at(review.turn_to(3).index) is None


@pytest.mark.parametrize(
    ("moves", "puzzle"),
    [
        ("4624357147554314343133255", ("462435", 1, Goal.WIN)),
        ("44551666763", ("4455", 2, Goal.WIN)),
        ("44433453352261", ("444334533522", 1, Goal.BEST)),
    ],
    ids=["a win in one", "two solutions", "a block"],
)
def test_what_was_missed_can_be_practised(moves, puzzle, solver):
    review = settle(Review(from_digits(moves), Voice(Colour.RED), is_own=True), solver)
    assert puzzle in [(str(each.game), each.length, each.goal) for each in review.puzzles]


@pytest.mark.parametrize(("column", "is_solved"), [(0, True), (6, False)])
def test_a_retry_judges_one_new_move(column, is_solved, solver):
    fresh = Retry.open(from_digits("121212"), Route())
    state = settle(fresh, solver).drop(column).drop(3)
    state = settle(state, solver) if state.task else state
    assert (state.after_the_move.moves[-1], state.is_solved) == (column, is_solved)
    assert state.again().game == fresh.game


def test_a_missed_win_is_kept_once_whatever_its_order_or_side():
    found = [("2244", (2, 0, 4))] * 2 + [("4422", (2, 0, 4)), ("6644", (4, 6, 2))]
    saves, review = Device().saves, Review(FORKED)
    for moves, line in found:
        before, review = review, review.receive(Puzzle(from_digits(moves), line))
        ReviewSession(saves, was_pressed=True).save(before, review)
    assert [str(puzzle.game) for puzzle in saves.all(OWN_PUZZLES)] == ["2244"]
