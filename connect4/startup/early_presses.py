"""Carries out what was pressed before Python was there. static/parts/early-presses.js notes it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from connect4.language import Message
from connect4.players.local_game import GameSetup, LocalGame, Series
from connect4.rules import WIDTH, Column
from connect4.storage import documents
from connect4.storage.documents import Document, field
from connect4.storage.games import Games
from connect4.storage.local_games import read_game
from connect4.storage.settings import read_settings, save_settings
from connect4.ui.dialogs.new_game import session
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route

WENT_ON = Message(
    "That game had gone on in another tab. Your move is kept as its other line, in Your games."
)


@dataclass(slots=True)
class Done:
    last_disc: int = 0  # when one was last dropped, in milliseconds since 1970
    note: str = ""  # for the person


def carry_out(games: Games, presses: Document) -> Done:
    """Store the choices and the discs. Any that is damaged is passed over."""
    done = Done()
    if isinstance(sound := presses.get("sound"), bool):
        save_settings(games.saves, replace(read_settings(games.saves), sound=sound))
    begun = presses.get("games")
    for address, press in begun.items() if isinstance(begun, dict) else ():
        with suppress(ValueError):
            _carry_out_in_game(games, Route.parse("", address), documents.as_document(press), done)
    return done


def _carry_out_in_game(games: Games, route: Route, press: Document, done: Done) -> None:
    saved = field(press, "saved", dict, {})
    shown = read_game(saved) if saved else game_routes.unsaved_game(route, int(games.saves.clock()))
    stored = games.find(shown.id) if shown else None
    if shown is None or (saved and stored is None):  # it was deleted since
        return
    if "series" in press:
        _note_choice(games, shown, field(press, "series", str))
    if "column" in press:
        done.last_disc = max(done.last_disc, documents.stamp(press, "time"))
        if not _drop(games, shown, stored or shown, documents.number(press, "column", WIDTH - 1)):
            done.note = WENT_ON()


def _note_choice(games: Games, local: LocalGame, series: str) -> None:
    """Remember what the dialog would have: the game's place in its series, or else the level."""
    if not series and local.seats.opponent and local.seats.you:
        session.set_who_starts(games.saves, local.seats.you)
        session.choose(games, local.seats.opponent)
    setup = GameSetup(local.seats, series=Series(series) if series else None)
    session.note_beginning(games.saves, setup, local.id)


def _drop(games: Games, shown: LocalGame, stored: LocalGame, column: Column) -> bool:
    """Play a column in the game as it was shown. Say False if that made another line of it."""
    if stored.game == shown.game and stored.is_persons_turn:
        games.save(stored.play(column), stored)
        return True
    return not games.keep_as_other_line(shown.play(column))
