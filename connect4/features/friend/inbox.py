"""Takes a friend's link into the stored games."""

from dataclasses import replace
from typing import NamedTuple

from connect4.engine.pausable import run_to_end
from connect4.friends import arrival
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame, Role
from connect4.friends.shared import SharedGame
from connect4.language import Message
from connect4.rules import Game, GameError
from connect4.storage.friend_games import FriendGames

# Translators: "it" is a friend's link that cannot be opened.
ANOTHER_GAME = Message("it has the id of another game that is kept here. Ask for a new invitation")


class Received(NamedTuple):
    game: FriendGame  # as it is now stored
    finding: Finding
    before: FriendGame | None = None


def receive_plain(games: FriendGames, moves: Game) -> Received:
    """Open a link without an id as a game of its own, unless its last one is still untouched."""
    new = arrival.begin_plain(moves)
    for game in games.all():
        if replace(game, shared=replace(game.shared, series=new.shared.series), changed=0) == new:
            return Received(game, Finding.SAME)
    return Received(games.save(new), Finding.NEW_GAME)


def receive(games: FriendGames, state: SharedGame, earlier: SharedGame | None = None) -> Received:
    """Store what a link brings. `earlier` is how the game before it ended. Raises `GameError`."""
    series = games.in_series(state.series)
    if any(game.shared.terms != state.terms for game in series):
        raise GameError(ANOTHER_GAME())
    if earlier and (held := games.find(earlier.id)):
        game, finding = arrival.receive(held, earlier)
        if finding is Finding.NEWS:
            games.save(game)
    held = games.find(state.id) or _moved_to(games, state)
    if held is None:
        return Received(games.save(_new_game(series, state)), Finding.NEW_GAME)
    game, finding = arrival.receive_link(held, state)
    if finding is Finding.CONFLICT and (branch := games.find(state.branch().id)):
        return Received(branch, Finding.SAME if branch.game == state.game else Finding.OLD)
    return Received(games.save(game), finding, held)


def keep_both(games: FriendGames, held: FriendGame, disputed: SharedGame) -> FriendGame:
    """Keep a disputed link as a game of its own, as when two people answer one invitation."""
    branch = disputed.branch()
    return games.find(branch.id) or games.save(FriendGame(branch, held.you))


def _new_game(series: list[FriendGame], state: SharedGame) -> FriendGame:
    """Return the game for a new link. A rematch keeps our side and our names from its series."""
    if not series:
        return arrival.begin(state)
    game = arrival.receive_link(series[-1].in_round(state.round), state).game
    return game if state.live else replace(game, is_side_guessed=True)


def _moved_to(games: FriendGames, state: SharedGame) -> FriendGame | None:
    """Give the id of `state` to the game that the friend kept under that id with Keep both."""
    for game in games.all():
        sent = game.shared, replace(game.shared, resigned=None, live=None)
        if any(each.branch().id == state.id for each in sent):
            shared = replace(game.shared, series=state.series, live=None)
            moved = games.save(replace(game, shared=shared, role=Role.PLAYER, deleted_up_to=0))
            run_to_end(games.delete(game))
            return moved
    return None
