"""Keeps the game on screen, the stored game and the channel in step."""

from contextlib import suppress
from dataclasses import replace

from connect4.features.friend.state import Friends
from connect4.friends import links
from connect4.friends.arrival import Finding, receive_link
from connect4.friends.kept import FriendGame, Role
from connect4.friends.shared import SharedGame
from connect4.language import Message
from connect4.online.games import OnlineGames
from connect4.rules import GameError
from connect4.storage import documents
from connect4.storage.documents import FormatError
from connect4.storage.friend_games import FRIEND_GAMES, FriendGames
from connect4.storage.settings import read_settings, save_settings
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route

NOT_HERE = Message(
    "that game is not saved on this device. If it is a friend's, ask them for its link"
)


class FriendSession(Session[Friends]):
    """The stored game is the truth. It is read before each change, as other tabs may play it."""

    def __init__(self, games: FriendGames, online: OnlineGames) -> None:
        self._games, self._online = games, online
        self._others: tuple[FriendGame, ...] | None = None

    def open(self, route: Route) -> Friends:
        """Show the game at its own address. Raises `GameError`."""
        held = self._games.find(route.subject) or self._unsaved_game(route)
        if held is None:
            raise GameError(NOT_HERE())
        link = links.from_word(route.details["disputed"]) if "disputed" in route.details else None
        return replace(self.show(held, link), shows_disputed="look" in route.details)

    def show(self, held: FriendGame, link: SharedGame | None = None) -> Friends:
        """Return the state for a game, and for a link of its own that may contradict it."""
        return self.load(Friends(held, link=link if link and link.id == held.id else None))

    def forget_others(self) -> None:
        """Have the next `load` read the other games again, which a move is too urgent for."""
        self._others = None

    def load(self, state: Friends) -> Friends:
        """Take in what has changed. If the game was deleted, the next change stores it again."""
        held = self._games.find(state.held.id) or state.held
        if self._others is None:
            self._others = tuple(game for game in self._games.all() if _is_related(game, held))
        is_disputed = state.link and receive_link(held, state.link).finding is Finding.CONFLICT
        return replace(
            state.with_held(held),
            others=self._others,
            link=state.link if is_disputed else None,
            unsaved=self._unsaved_form(held),
            contact=self._online.contact(held),
            is_muted=not read_settings(self._games.saves).reactions,
        )

    def save(self, before: Friends, after: Friends) -> Friends:
        games, stored = self._games, self._games.find(before.held.id)
        if after.is_muted != before.is_muted:
            settings = replace(read_settings(games.saves), reactions=not after.is_muted)
            save_settings(games.saves, settings)
        if stored not in (None, before.held):
            return self.load(before)
        if after.held != before.held:
            held = games.save(after.held)
            if held.shared.names != before.held.shared.names and held.role is Role.PLAYER:
                self._rename_series(held)
            if held.shared.live:
                self._online.changed(held)
        return self.load(after)

    def _rename_series(self, held: FriendGame) -> None:
        """Give its names to all of its series, so that no rematch brings back the old ones."""
        for game in self._games.in_series(held.shared.series):
            renamed = game.rename(held.shared.in_round(game.shared.round).names)
            if renamed != game:
                self._games.saves.put(FRIEND_GAMES, renamed)
        self.forget_others()
        self._online.refresh()

    def _unsaved_form(self, held: FriendGame) -> str:
        """Return the game for the address to hold, if the storage does not."""
        is_waiting = FRIEND_GAMES.key_of(held) in self._games.saves.store.unsaved_keys
        is_unsaved = is_waiting or not self._games.find(held.id)
        return documents.dumps(FRIEND_GAMES.write(held)) if is_unsaved else ""

    def _unsaved_game(self, route: Route) -> FriendGame | None:
        """Return the game that an address holds. Anyone can write one, so it is not yet joined."""
        with suppress(FormatError):
            text = route.details.get("unsaved", "")
            game = FRIEND_GAMES.read(documents.as_document(documents.parse(text)))
            return replace(game, role=Role.INVITED) if game.shared.live else game
        return None


def _is_related(game: FriendGame, held: FriendGame) -> bool:
    has_name = held.friend and game.friend.casefold() == held.friend.casefold()
    return game.id != held.id and bool(has_name or game.shared.series == held.shared.series)
