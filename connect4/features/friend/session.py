"""Opens a link, and keeps the game on screen and the stored game in step."""

from collections.abc import Callable
from dataclasses import replace

from connect4.features.friend.state import Friends
from connect4.friends import arrival
from connect4.friends.arrival import Arrival, Finding
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.rules import Colour, Game
from connect4.storage.friend_games import FriendGames
from connect4.ui.loop import Loop


class FriendSession(Loop[Friends]):
    """The stored game is the truth. It is read before each change, as other tabs may play it."""

    def __init__(
        self,
        games: FriendGames,
        link: SharedGame | Game,
        *,
        from_outside: bool = True,
        side: Colour | None = None,
    ) -> None:
        """`link` is a `Game` if it is a plain one.

        `side` is the one that this tab played before a reload, which counts if nothing is stored.
        """
        self._games = games
        held, self.finding = _receive(games, link)
        self._before_link = games.find(held.id)
        if side and self.finding is Finding.NEW_GAME:
            held = replace(held, you=side)
        elif from_outside and self.finding is Finding.SAME:
            held = held.sent(held.shared)  # our own link has come back, so it did leave
        is_disputed = self.finding is Finding.CONFLICT
        disputed = link if is_disputed and isinstance(link, SharedGame) else None
        super().__init__(Friends(games.save(held), self._others(held), disputed))

    def apply(self, event: Callable[[Friends], Friends]) -> None:
        """An event aimed at a game that another tab has changed is dropped."""
        super().apply(lambda state: self._moved_on(state) or self._saved(event(state), state))

    def change(self, event: Callable[[FriendGame], FriendGame]) -> None:
        self.apply(lambda state: replace(state, held=event(state.held), receipt=""))

    def catch_up(self) -> None:
        super().apply(lambda state: replace(state, others=self._others(state.held)))
        self.apply(lambda state: state)

    def reject_link(self) -> None:
        """Go back to the game as it was before the link was opened."""
        self.change(lambda held: self._before_link or held)

    def keep_both(self) -> FriendGame:
        """Two people may have answered one invitation. Return the game that the link's becomes."""
        held, disputed = self.state.held, self.state.disputed
        if disputed is None:
            return held
        branch = disputed.branch()
        return self._games.find(branch.id) or FriendGame(branch, held.you)

    def join(self, game_id: str) -> FriendGame | None:
        """Put the plain link that began this game into one of the games that it continues."""
        held = self.state.held
        for game in arrival.continued_by(self._games.all(), held.game):
            if game.id == game_id:
                joined = self._games.save(arrival.join(game, held.game).game)
                self._games.delete(held)
                return joined
        return None

    def _moved_on(self, state: Friends) -> Friends | None:
        """A game that is no longer stored plays on, and its next change stores it again."""
        stored = self._games.find(state.held.id)
        if stored is None or stored == state.held:
            return None
        is_settled = not state.disputed or stored.shared.merge(state.disputed)
        return Friends(stored, state.others, None if is_settled else state.disputed)

    def _saved(self, state: Friends, before: Friends) -> Friends:
        if state.held == before.held:
            return state
        return replace(state, held=self._games.save(state.held))

    def _others(self, held: FriendGame) -> tuple[FriendGame, ...]:
        return tuple(game for game in self._games.all() if game.id != held.id)


def _receive(games: FriendGames, link: SharedGame | Game) -> Arrival:
    if isinstance(link, Game):
        return arrival.receive_plain(games.all(), link)
    return arrival.receive(games.find(link.id), link)
