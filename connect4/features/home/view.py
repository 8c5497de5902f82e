"""What the start screen offers."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.home.state import Home
from connect4.language import _, ngettext
from connect4.players.glicko import SETTLED_AFTER
from connect4.players.local_game import LocalGame
from connect4.players.seats import PERSON
from connect4.storage.summary import Overview
from connect4.ui import offer
from connect4.ui.board import small
from connect4.ui.dialogs.new_game.view import early_press
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint, badge, text
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words import game_words


class Action(StrEnum):
    CONTINUE = auto()
    NEW_GAME = auto()
    NEXT_MATCH = auto()


def paint(home: Home) -> Paint:
    """Return the screen. What is not known yet is left out, and so stays as it was last shown."""
    rival, today = home.next_match.seats.opponent or PERSON, home.today
    found: Paint = {
        **saved_game(home.latest),
        **badge("#next-match", rival),
        "#next-match": early_press(home.next_match),
        "#next-match b": text(game_words.play_label(rival.name)),
        "#next-match small": text(_rating(home.overview)),
        **offer.paint({"other-games": _other_games(home)}),
    }
    if today:
        offers = {
            "friend-waits": today.friend,
            "todays-puzzle": today.puzzle,
            "training": today.training,
        }
        found |= offer.paint(offers)
    if today or home.latest:
        found["#home-screen"] = {
            "data-returning": bool(home.latest or (today and today.has_history))
        }
    return found


def saved_game(latest: LocalGame | None) -> Paint:
    """Return the card of the latest game. The styles choose the main button by `data-saved`."""
    if latest is None:
        return {"html": {"data-saved": "none"}}
    return {
        "html": {"data-saved": "finished" if latest.is_over else "unfinished"},
        "#continue": early_press(latest),
        "#saved-game b": text(game_words.title(latest)),
        "#saved-game small": text(
            words.facts(game_words.summary(latest), game_words.help_label(latest))
        ),
        **small.paint(".saved", latest.game),
    }


def on_a_later_day() -> Paint:
    """Return what goes over a start screen kept on an earlier day, until Python knows better."""
    # Translators: said of today's puzzle.
    return {"#todays-puzzle small": text(_("A new one is here"))}


def _rating(overview: Overview) -> str:
    if not overview.rated_games:
        return _("A game without help gives you a rating")
    if overview.rated_games < SETTLED_AFTER:
        return _("Your rating is about {rating} so far", rating=round(overview.rating, -1))
    return _("Your rating is {rating}", rating=overview.rating)


def _other_games(home: Home) -> Offer | None:
    others = home.overview.unfinished - bool(home.latest and not home.latest.is_over)
    if others <= 0:
        return None
    route = Route.to(ScreenId.GAME_LIST, show="unfinished")
    return Offer(route, _("Not finished"), ngettext("{n} other game", "{n} other games", others))
