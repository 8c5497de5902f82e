"""Reads what waits today. It needs the coach and the games with friends, so it is imported late."""

from collections.abc import Sequence
from datetime import date

from connect4.features.home.state import Today
from connect4.friends.kept import FriendGame, Stage
from connect4.language import _, ngettext
from connect4.rules import Colour
from connect4.storage.friend_games import FriendGames
from connect4.storage.progress import StoredProgress
from connect4.storage.saves import Saves
from connect4.ui import coach_offers
from connect4.ui.offer import Offer
from connect4.ui.routes import friend_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.words import friend_words


def read_today(saves: Saves, day: date) -> Today:
    stored, games = StoredProgress(saves), FriendGames(saves).all()
    progress, learned = stored.puzzles(), stored.learned()
    return Today(
        friends_offer([game for game in games if game.stage not in (Stage.WATCHING, Stage.OVER)]),
        coach_offers.daily_puzzle(day, stored.days()),
        coach_offers.puzzles_due(progress, int(saves.clock() * 1000))
        or coach_offers.lines_due(stored.lines(Colour.RED), day)
        or coach_offers.next_lesson(learned),
        has_history=any([games, learned, progress.attempts, progress.solved, progress.own]),
    )


def friends_offer(going_on: Sequence[FriendGame]) -> Offer | None:
    """Return the games that wait for the person, or else those that wait for a friend."""
    yours = [game for game in going_on if game.stage is not Stage.WAITING]
    if not (games := yours or going_on):
        return None
    if len(games) == 1:
        [game] = games
        return Offer(
            friend_routes.to_game(game), friend_words.summary(game), friend_words.title(game)
        )
    if yours:
        title = ngettext("{n} game waits for you", "{n} games wait for you", len(games))
    else:
        title = ngettext("{n} game waits for friends", "{n} games wait for friends", len(games))
    return Offer(Route(ScreenId.FRIEND_LIST), title, _("Games with friends"))
