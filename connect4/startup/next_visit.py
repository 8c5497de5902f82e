"""Stores the start screen and its games as they stand, for static/early.js to paint next time."""

from datetime import date

from connect4.features.game.standing import Standing
from connect4.features.home import view as home_view
from connect4.features.home.session import read_home
from connect4.features.home.today import read_today
from connect4.players.local_game import GameSetup, LocalGame, Series
from connect4.players.registry import LADDER, OPPONENTS
from connect4.players.seats import Seats
from connect4.startup import looks
from connect4.storage import documents
from connect4.storage.games import LATEST, Games
from connect4.storage.local_games import PLAYING, write_game
from connect4.storage.series import LAST_IN_SERIES
from connect4.storage.store import SHOWN
from connect4.storage.summary import Overview
from connect4.ui.dialogs.new_game import session as choosing
from connect4.ui.dialogs.new_game import view as chooser
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.paint import Paint
from connect4.ui.routes import game_routes


def keep(games: Games, loader: HistoryLoader, day: date, release: str, language: str) -> None:
    store = games.saves.store
    if store.failure:  # what is shown is not all stored, and the room is needed
        return
    home = read_home(games, loader, read_today(games.saves, day))
    overview, pair = home.overview, choosing.two_players(games)
    match = choosing.your_match(games, overview.rating, LADDER)
    unfinished = {
        g.id: g for g in (match, home.latest) if isinstance(g, LocalGame) and not g.is_over
    }
    shown = {
        game_routes.play(g).url: {**_look(g, overview), "saved": write_game(g)}
        for g in unfinished.values()
    }
    shown[game_routes.before_python(pair)] = _look(game_routes.unbegun(pair), overview)
    series = (LAST_IN_SERIES.key + each for each in Series)
    document = {
        "release": release,
        "language": language,
        "day": day.isoformat(),
        # The script passes over all of this if any of these keys holds something else by then.
        "basis": {
            key: store.get(key) for key in (LATEST.key, *series, *(PLAYING + g for g in unfinished))
        },
        "home": home_view.paint(home) | chooser.paint(match, overview, pair),
        "laterDay": home_view.on_a_later_day(),
        "games": shown,
        "scores": {
            each.id: _scores(GameSetup(Seats.against(each)), overview)
            for each in OPPONENTS.values()
        },
    }
    store.put_cache(SHOWN, documents.dumps(document))


def _look(local: LocalGame, overview: Overview) -> dict[str, object]:
    return {**looks.look(local, Standing.of(local, overview))}


def _scores(setup: GameSetup, overview: Overview) -> Paint:
    local = game_routes.unbegun(setup)
    return looks.scores(local, Standing.of(local, overview))
