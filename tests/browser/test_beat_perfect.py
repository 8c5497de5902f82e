"""From the first line to the celebration."""

from playwright.sync_api import expect

from connect4.coach import repertoire
from connect4.players.registry import PERFECT
from tests.browser.accessibility import assert_accessible


def test_a_line_is_shown_asked_for_and_played_on_and_a_slip_returns_in_train(visitor):
    own = repertoire.ready().lines[0].moves[::2]
    visitor.open("#learn").choose("Beat Perfect").choose("Learn a line")
    for number, digit in enumerate(own):
        visitor.shows(repertoire.ready().lines[0].moves[: 2 * number]).type_moves(digit)
    visitor.press("From memory").hears("move 1 of 5").type_moves("4").hears("move 2 of 5")
    visitor.type_moves("1").hears("That lets Yellow win").reload().press("Take it back")
    for number, digit in enumerate(own[1:], start=2):
        visitor.hears(f"move {number} of 5").type_moves(digit)
    visitor.hears("Now play on").sees("comes back tomorrow").press("Your progress")
    expect(visitor.page.locator("#mastery .learning[d^=M]")).to_be_visible()
    visitor.go("#puzzle&set=train").hears("Keep the win").shows("44")


def test_the_last_step_is_a_rated_game_and_winning_it_is_celebrated_once(visitor):
    visitor.open("#repertoire").button(
        "Play Perfect A rated game as red, with no hint and no undo"
    ).click()
    visitor.hears("Your turn").type_moves("4").hears_reply()
    assert visitor.device().games.latest().would_count
    visitor.page.evaluate("localStorage.clear()")
    visitor.resume("445533", PERFECT).type_moves("2")
    dialog = visitor.page.get_by_role("dialog", name="You beat Perfect!")
    expect(dialog).to_be_visible()
    assert_accessible(visitor.page, "the celebration")
    visitor.press("See the game").page.wait_for_function("() => history.state !== 'dialog'")
    visitor.reload().sees("You beat Perfect!").go("#repertoire").sees("You have won it!")
    expect(dialog).to_be_hidden()
