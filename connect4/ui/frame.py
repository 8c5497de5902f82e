"""What surrounds a screen: the bar of the four places, the way back, and what is in sight."""

from connect4 import words
from connect4.language import Message, ngettext, pgettext
from connect4.ui.display import Status
from connect4.ui.paint import Paint, aria
from connect4.ui.routes.route import PLACES, Route, ScreenId

WAITING = "waiting"  # what the markup calls the stand-in for a screen whose code has not yet come
LOADING = Message("Loading…")
SITE_NAME = "Connect Four"


def loading_status() -> Status:
    return Status("", LOADING(), busy=True)


def paint(screen: ScreenId, *, has_board: bool, is_waiting: bool) -> Paint:
    name = WAITING if is_waiting else screen.folder
    is_place, tab = screen in PLACES, f"[href='{Route(screen.place).url}']"
    return {
        "body": {"data-screen": name, "data-has-board": has_board},
        f"[data-screens]:not([data-screens~={name}])": {"hidden": True},
        f"[data-screens~={name}]": {"hidden": False},
        "#back": {"hidden": is_place},
        "#places": {"hidden": screen in (ScreenId.GAME, ScreenId.FRIEND)},
        f"#places a:not({tab})": {"aria-current": aria(False)},
        f"#places a{tab}": {"aria-current": "page" if is_place else aria(True)},
    }


def tab_title(title: str, waiting: int) -> str:
    """Return the browser tab's title, when that many online games wait for the person."""
    return words.facts(*dict.fromkeys([_news(waiting), title, SITE_NAME]))


def _news(waiting: int) -> str:
    if waiting > 1:
        return "● " + ngettext("Your move in {n} game", "Your move in {n} games", waiting)
    return "● " + pgettext("browser tab", "Your move") if waiting else ""
