"""Takes in a friend's link, and keeps the game on screen and the stored game in step."""

from contextlib import suppress
from dataclasses import replace

from connect4.engine.pausable import run_to_end
from connect4.features.friend.state import Friends
from connect4.friends import arrival, links
from connect4.friends.arrival import Finding
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.rules import Game, GameError
from connect4.storage import documents
from connect4.storage.documents import FormatError
from connect4.storage.friend_games import FRIEND_GAMES, FriendGames
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route

NOT_HERE = "that game is not saved on this device. If it is a friend's, ask them to press Send"


class FriendSession(Session[Friends]):
    """The stored game is the truth. It is read before each change, as other tabs may play it."""

    def __init__(self, games: FriendGames) -> None:
        self._games = games
        self.before_link: FriendGame | None = None  # the game as it was, if a link has changed it

    def open(self, route: Route) -> Friends:
        """Show the game at its own address, which writes nothing. Raises `GameError`."""
        held = self._games.find(route.subject) or _unsaved_game(route)
        if held is None:
            raise GameError(NOT_HERE)
        disputed = None
        if "disputed" in route.details:
            tag, _, moves = route.details["disputed"].partition(".")
            disputed = links.read(tag, moves)
        return self._state(held, disputed).look_at(disputed="look" in route.details)

    def receive(self, link: SharedGame | Game) -> tuple[Friends, Finding]:
        """Store what a link brings. A `Game` is a plain link."""
        if isinstance(link, Game):
            held, finding = arrival.receive_plain(self._games.all(), link)
        else:
            held, finding = arrival.receive(self._games.find(link.id), link)
        self.before_link = self._games.find(held.id)
        disputed = link if isinstance(link, SharedGame) else None
        return self._state(self._games.save(held), disputed), finding

    def load(self, state: Friends) -> Friends:
        """Take in another tab's change. If it deleted the game, the next change stores it again."""
        current = self._state(self._games.find(state.held.id) or state.held, state.disputed)
        if current.held == state.held:
            return replace(state, others=current.others, unsaved=current.unsaved)
        return current

    def save(self, before: Friends, after: Friends) -> Friends:
        if self._games.find(before.held.id) not in (None, before.held):
            return self.load(before)
        if after.held == before.held:
            return after
        held = self._games.save(after.held)
        return replace(after, held=held, unsaved=self._unsaved_form(held))

    def keep_both(self, state: Friends) -> FriendGame:
        """Keep a disputed link as a game of its own, as when two people answer one invitation."""
        if state.disputed is None:
            return state.held
        branch = state.disputed.branch()
        return self._games.find(branch.id) or self._games.save(FriendGame(branch, state.held.you))

    def join(self, held: FriendGame, game_id: str) -> FriendGame | None:
        """Put the plain link that began `held` into one of the games that it continues."""
        for game in arrival.continued_by(self._games.all(), held.game):
            if game.id == game_id:
                joined = self._games.save(arrival.join(game, held.game).game)
                run_to_end(self._games.delete(held))
                return joined
        return None

    def _state(self, held: FriendGame, link: SharedGame | None) -> Friends:
        others = tuple(game for game in self._games.all() if game.id != held.id)
        is_disputed = link and link.id == held.id and not held.shared.merge(link)
        return Friends(
            held, others, link if is_disputed else None, unsaved=self._unsaved_form(held)
        )

    def _unsaved_form(self, held: FriendGame) -> str:
        """Return the game for the address to hold, if the storage does not."""
        is_waiting = FRIEND_GAMES.key_of(held) in self._games.saves.store.unsaved_keys
        is_unsaved = is_waiting or not self._games.find(held.id)
        return documents.dumps(FRIEND_GAMES.write(held)) if is_unsaved else ""


def _unsaved_game(route: Route) -> FriendGame | None:
    with suppress(FormatError):
        text = route.details.get("unsaved", "")
        return FRIEND_GAMES.read(documents.as_document(documents.parse(text)))
    return None
