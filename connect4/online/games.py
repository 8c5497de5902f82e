"""The online games that the page follows: the one on screen, and any that may have news."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from connect4.friends.contact import Contact, Reaction
from connect4.friends.kept import FriendGame, Role, Stage
from connect4.online.channel import Channel
from connect4.online.room import DAY, KEPT_FOR
from connect4.online.table import Table
from connect4.storage.friend_games import FriendGames

MOST_SERIES = 20
REMATCH_WITHIN = 7 * DAY  # for this long after its last game a series is still listened to


class OnlineGames:
    def __init__(self, channel: Channel, games: FriendGames, *, is_visible: bool = True) -> None:
        self.channel = channel
        self.on_shown_changed: Callable[[], None] = lambda: None  # the game, or its contact
        self.on_other_changed: Callable[[], None] = lambda: None  # any other game was stored
        self._games = games
        self._tables: dict[str, Table] = {}  # by series
        self._shown: FriendGame | None = None
        self._is_visible = is_visible
        self._told: object = None  # what `on_shown_changed` was last called for

    @property
    def waiting(self) -> int:
        """How many of the games wait for the person's move or answer."""
        games = (game for table in self._tables.values() for game in table.rounds.values())
        return sum(game.stage in (Stage.YOUR_MOVE, Stage.TO_ANSWER) for game in games)

    def refresh(self) -> None:
        """Read the stored games, and follow the series that need it."""
        by_series: defaultdict[str, dict[int, FriendGame]] = defaultdict(dict)
        for game in sorted(self._games.online(), key=lambda game: -game.changed):
            by_series[game.shared.series][game.shared.round] = game
        shown = self._shown.shared.series if self._shown else ""
        visible_round = self._shown.shared.round if self._shown and self._is_visible else None
        going_on = [name for name, rounds in by_series.items() if self._may_have_news(rounds)]
        followed = {
            name: rounds
            for name, rounds in by_series.items()
            if name in (shown, *going_on[:MOST_SERIES])
            and any(game.role is not Role.INVITED for game in rounds.values())
        }
        for name in self._tables.keys() - followed.keys():
            self.channel.leave(self._tables.pop(name).room)
        for name, rounds in followed.items():
            table = self._tables.get(name) or self._open_table(name, rounds[max(rounds)])
            table.rounds = rounds
            table.show(visible_round if name == shown else None)

    def show(self, game: FriendGame) -> None:
        """Note which game is on the screen."""
        self._shown, self._told = game, None
        self.refresh()

    def hide(self) -> None:
        """Note that no game is. The friend is told in a moment, unless a rematch opens first."""
        self._shown = None
        self.channel.network.later(0, self.refresh)

    def set_visible(self, is_visible: bool) -> None:
        self._is_visible = is_visible
        self.refresh()
        if is_visible:
            self.channel.wake()

    def changed(self, game: FriendGame) -> None:
        """Publish a game that the person has just changed, and that has been stored."""
        if table := self._tables.get(game.shared.series):
            table.rounds[game.shared.round] = game
            table.reconsider(game.id)
            table.update()
        else:
            self.refresh()

    def contact(self, game: FriendGame) -> Contact:
        table = self._tables.get(game.shared.series)
        return table.contact(game) if table else Contact()

    def react(self, game: FriendGame, reaction: Reaction) -> None:
        if table := self._tables.get(game.shared.series):
            table.react(reaction)
            self._ticked(table)

    def _may_have_news(self, rounds: dict[int, FriendGame]) -> bool:
        latest = rounds[max(rounds)]
        age = self.channel.network.now() - latest.changed
        is_wanted = latest.role in (Role.PLAYER, Role.JOINING)
        return is_wanted and age < (REMATCH_WITHIN if latest.stage is Stage.OVER else KEPT_FOR)

    def _open_table(self, series: str, game: FriendGame) -> Table:
        assert game.shared.live, "only online games are followed"
        table = Table(self.channel, self._games, game.shared.live.secret, self._stored)
        table.room.on_tick = partial(self._ticked, table)
        self._tables[series] = table
        return table

    def _stored(self, game: FriendGame) -> None:
        if not (self._shown and self._shown.id == game.id):
            self.on_other_changed()

    def _ticked(self, table: Table) -> None:
        if table not in self._tables.values():
            return
        table.update()
        if self._shown is None or self._tables.get(self._shown.shared.series) is not table:
            return
        if game := table.rounds.get(self._shown.shared.round):
            before, self._told = self._told, (game, table.contact(game))
            if self._told != before:
                self.on_shown_changed()
