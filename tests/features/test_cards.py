from dataclasses import replace

import pytest

from connect4.features.game import cards, view
from connect4.features.game.cards import Step
from connect4.features.game.session import read_standing
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.game.view import Action
from connect4.players import ratings
from connect4.players.registry import EASY, OPPONENTS, PERFECT
from connect4.players.seats import UNNAMED, two_people
from connect4.rules import Colour
from connect4.storage.summary import Overview
from tests.support import DRAW, RED_WINS, YELLOW_WINS, Device, local_of

CAT = OPPONENTS["cat"]


def against_cat(moves, game_id="a", **fields):
    return local_of(moves, game_id, CAT, **fields)


def between(red, yellow, moves, game_id="a"):
    return replace(local_of(moves, game_id), seats=two_people(red, yellow))


def standing_after(*local_games):
    device = Device()
    for local in local_games:
        device.now += 1
        device.play(local)
    return read_standing(device.saves, device.loader, local_games[-1])


@pytest.mark.parametrize(
    ("local", "headline", "score", "tally", "step"),
    [
        (
            against_cat(RED_WINS),
            "You beat Cat!",
            "Score 96: 100 minus your 4 moves",
            "★ Your best · You lead 1–0",
            Step.STRONGER,
        ),
        (
            against_cat(YELLOW_WINS),
            "Cat wins",
            "Four in a row in 4 moves",
            "Cat leads 1–0",
            Step.REVIEW,
        ),
        (against_cat("44").resign(), "Cat wins", "You resigned", "Cat leads 1–0", Step.REVIEW),
        (
            against_cat(DRAW),
            "A draw",
            "You held Cat to the end",
            "Tied at 0–0, 1 drawn",
            Step.PLAY_AGAIN,
        ),
        (
            against_cat(RED_WINS, assisted=True),
            "You beat Cat!",
            "Score 96: 100 minus your 4 moves",
            "",
            Step.PLAY_AGAIN,
        ),
        (
            between("Bo", "Ann", "4").resign(),
            "Bo wins!",
            "Ann resigned",
            "Bo leads 1–0",
            Step.PLAY_AGAIN,
        ),
    ],
)
def test_the_result_card(local, headline, score, tally, step):
    standing = standing_after(local)
    texts = cards.texts(local, standing)
    assert [texts[name] for name in ("headline", "score", "result-tally")] == [
        headline,
        score,
        tally,
    ]
    assert cards.next_step(local, standing) is step


def wins(count, opponent=CAT):
    return [local_of(RED_WINS, f"w{number}", opponent) for number in range(count)]


def test_the_ratings_change_is_that_of_this_game():
    lost = against_cat(YELLOW_WINS, "b")
    before = standing_after(*wins(5)).rating
    standing = standing_after(*wins(5), lost)
    texts = cards.texts(lost, standing)
    assert texts["change"] == f"{cards.MINUS}{before - standing.rating}"
    assert texts["rating"] == f"Rating {standing.rating}"


@pytest.mark.parametrize("earlier", [0, 4])
def test_no_change_is_shown_until_the_rating_means_something(earlier):
    lost = against_cat(YELLOW_WINS, "b")
    texts = cards.texts(lost, standing_after(*wins(earlier), lost))
    assert (texts["change"], texts["rating"]) == ("", f"Finding your level: {earlier + 1} of 5")


@pytest.mark.parametrize(("games", "name"), [(30, "Bear"), (3, "Turtle")])
def test_a_strong_player_who_beats_easy_is_offered_someone_near_their_rating(games, name):
    standing = Standing(rating=1732, rated_games=games, change=(1732, 1732))
    assert cards.stronger(local_of(RED_WINS, level=EASY), standing).name == name


def test_a_level_that_was_chosen_in_settings_is_what_the_card_offers():
    standing = Standing(chosen=PERFECT)
    texts = cards.texts(against_cat(RED_WINS), standing)
    assert (texts["again"], texts["stronger"]) == ("Play Perfect", "")


def test_a_practice_game_shows_both_sides_threats_and_costs_and_counts_nothing():
    play = Play(against_cat("171727").as_practice()).drop(2)
    display = view.display(play, Standing())
    assert {(mark.cell, mark.colour) for mark in display.scene.marks} == {
        ((3, 0), Colour.RED),
        ((6, 3), Colour.YELLOW),
    }
    assert "assisted" not in view.display(play.undo(), Standing()).status.lead
    two = replace(local_of(RED_WINS, "b"), seats=UNNAMED).as_practice()
    device = Device().play(against_cat(RED_WINS).as_practice(), two).reloaded()
    assert device.history.overview() == Overview()
    assert device.games.find("a").is_practice


def test_two_players_without_names_are_offered_them_from_the_first_move():
    unnamed = replace(local_of(), seats=UNNAMED)
    assert cards.paint(unnamed, Standing())[".player button"] == {"hidden": False}
    assert cards.paint(between("Ann", "Bo", ""), Standing())[".player button"] == {"hidden": True}


def test_a_slower_win_shows_the_best_score_beside_its_own():
    slower = against_cat("771212121", "b")
    standing = standing_after(against_cat(RED_WINS), slower)
    assert cards.texts(slower, standing)["result-tally"] == "Your best is 96 · You lead 2–0"
    assert ratings.of(cards.stronger(slower, standing)) > ratings.of(CAT)


def test_nobody_is_offered_after_perfect():
    assert cards.next_step(local_of(RED_WINS, level=PERFECT), Standing()) is Step.PLAY_AGAIN


def test_the_players_keep_their_places_when_the_other_starts():
    second = between("Ann", "Bo", "", "b")
    standing = standing_after(between("Bo", "Ann", RED_WINS), replace(second, id="c").play(0))
    for local, turns in (second, [True, False]), (between("Bo", "Ann", ""), [False, True]):
        players = cards.players(local, standing)
        assert [(each.name, each.is_to_move) for each in players] == [
            *zip(["Ann", "Bo"], turns, strict=True)
        ]
        assert cards.texts(local, standing)["tally"] == "0–1"


@pytest.mark.parametrize(
    ("local", "celebrates"),
    [
        (against_cat(RED_WINS), True),
        (against_cat(RED_WINS, person=Colour.YELLOW), False),
        (against_cat(DRAW), False),
        (between("Ann", "Bo", YELLOW_WINS), True),
    ],
)
def test_only_a_persons_win_is_celebrated(local, celebrates):
    assert view.display(Play(local), Standing()).scene.celebrates is celebrates


def test_the_status_says_once_that_a_game_has_become_assisted():
    first = Play(against_cat("445533")).undo()
    leads = [view.display(play, Standing()).status.lead for play in (first, first.undo())]
    assert leads == ["Cat played column 5. Now assisted.", "Cat played column 4."]


def test_taking_back_an_ending_says_that_its_result_stands():
    replay = Play(against_cat("44").resign()).undo()
    assert view.display(replay, Standing()).status.lead.endswith("The result stands.")


def test_resigning_ends_the_ais_thinking_and_is_not_possible_before_a_move():
    resigned = Play(against_cat("4")).resign()
    assert (resigned.task, resigned.local.outcome.winner) == (None, Colour.YELLOW)
    assert view.display(Play(against_cat("")), Standing()).actions[Action.RESIGN] is False
    assert Play(against_cat(RED_WINS)).resign().local.resigned is None
