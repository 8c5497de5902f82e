"""A walk through every screen and dialog that needs no relay."""

from connect4.ui.routes import sent_links
from tests.browser.visitor import saved
from tests.support import local_of, shared_of
from tools import released


def tour(visitor, press):
    """Visits every screen and dialog, and yields the name of each."""
    visitor.store(**released.past_games(local_of("17", "left")), **saved("445533")).open()
    yield "start"
    press("Continue")
    yield "game"
    press("Menu")
    yield "menu"
    press("New game")
    yield "levels"
    press("Cancel")
    press("Settings")
    visitor.field("Level").select_option("perfect")
    yield "settings"
    press("Done")
    press("Menu")
    press("Share")
    yield "share"
    press("Done")
    press("Menu")
    press("Resign")
    yield "resigning"
    press("Cancel")
    press("Undo")
    yield "undone"
    press("Menu")
    press("Redo")
    yield "redone"
    press("Hint").hears("Hint 1 of 2")
    yield "hint"
    visitor.type_moves("2").hears("You win")
    yield "result"
    press("Back").sees("Today's puzzle")
    yield "start, with what waits"
    press("Friends").sees("one link")
    yield "friends"
    press("You").sees("Your rating")
    yield "you"
    press("Your games").sees("Past games")
    yield "games"
    press("Delete this game")
    yield "question"
    press("Cancel")
    visitor.go("#review=4455326&you=yellow").sees_the_review()
    yield "review"
    press("Try it").type_moves("1").hears("That")
    yield "retry"
    press("Back to the review").sees_the_review()
    press("Show me")
    yield "show me"
    press("Try to escape")
    yield "escape"
    press("Done").sees("Next step")
    press("Done").sees_the_review()
    press("Analyse").hears("wins in")
    yield "analysis"
    visitor.type_moves("1").hears("Variation")
    visitor.field("Note on").fill("Too far")
    press("Keep").sees("Kept in your studies")
    yield "study"
    press("Share")
    press("Picture").sees("Save picture")
    yield "picture"
    press("Done")
    visitor.field("Paste a game").fill("44\n448\n4455")
    press("Open").sees("1 could not be read")
    yield "import"
    press("Close")
    press("Drill these lines").sees("As yellow")
    yield "a study's lines"
    press("Learn a line").hears("Play column")
    yield "drill"
    press("Analyse")
    press("Set up a position").type_moves("11").sees("too many discs")
    yield "set-up"
    visitor.go("#learn")
    yield "learn"
    press("Beat Perfect")
    yield "Beat Perfect"
    visitor.go("#sprint")
    press("Start").hears("Puzzle 1")
    yield "sprint"
    visitor.go("#round=4455c4455h4455w4455s4455c")
    yield "end of a round"
    visitor.go("#learn")
    press("Puzzles By")
    yield "puzzles"
    press("Gentle")
    yield "puzzle"
    visitor.go("#learn")
    press("Lessons")
    yield "lessons"
    press("Stacked threats").type_moves("7").hears("wins too")
    yield "lesson"
    visitor.go("#learn")
    press("Bot workshop").sees("random.choice")
    yield "workshop"
    press("Run").hears("Your turn")
    yield "against a bot"
    visitor.go("")
    press("New game")
    press("Play a friend")
    yield "invitation"
    press("Play by message").type_moves("4").hears("Now send")
    yield "move to send"
    press("QR code")
    yield "QR code"
    press("Close")
    visitor.open(sent_links.link_to(shared_of("44")).url)
    visitor.open(sent_links.link_to(shared_of("43")).url).page.keyboard.press("Tab")
    yield "changed link"
    press("Keep mine")
    yield "friend's game"
    visitor.go("").sees("2 games wait for you")
    yield "a friend waits"
    press("Friends").sees("Waiting for you")
    yield "friends who wait"
    press("Play")
    press("New game")
    press("Two players")
    press("Add a name")
    yield "names"
    press("Save").type_moves("1212121").sees("Player 1 leads")
    yield "result of two players"
    visitor.page.evaluate("localStorage.clear()")
    visitor.resume("445533").type_moves("2").sees("You lead")
    yield "rated win"
    visitor.go("#records").sees("from 1 game").sees("in your last game")
    yield "rating"
    visitor.open("?pos=0123").page.keyboard.press("Tab")
    yield "notice"
