"""Reads what Records shows."""

from dataclasses import replace

from connect4.features.records.state import NEXT_PAGE, GameRow, Page, Records, Section
from connect4.features.records.tasks import Played
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.players.registry import OPPONENTS
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import StoredGame
from connect4.storage.history import listed
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.storage.summary import Group
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.loop import Session
from connect4.ui.words import friend_words

LOOKED_AT = 40  # so many of the newest finished games give the accuracy


class RecordsSession(Session[Records]):
    def __init__(self, saves: Saves, loader: HistoryLoader) -> None:
        self._saves, self._loader, self._history = saves, loader, loader.history

    def load(self, state: Records) -> Records:
        history, limits = self._history, state.limits
        if self._loader.is_loading:
            return replace(state, progress=history.progress)
        return replace(
            state,
            friends=self._friends(limits[Section.FRIENDS]),
            unfinished=self._games(Group.UNFINISHED, limits[Section.UNFINISHED]),
            finished=self._games(Group.FINISHED, limits[Section.FINISHED]),
            studies=self._studies(limits[Section.STUDIES]),
            records={opponent_id: history.record(opponent_id) for opponent_id in OPPONENTS},
            rating=history.rating(),
            progress=None,
        )

    def load_recent(self, state: Records) -> Records:
        """Read the games for the accuracy, which can wait until the lists are drawn."""
        results = (stored.result for stored in self._history.newest(Group.FINISHED, LOOKED_AT))
        recent = (
            Played(local.game, local.seats.you)
            for local in results
            if local and local.counts and local.seats.you and local.has_persons_move
        )
        return replace(state, recent=tuple(recent))

    def _games(self, group: Group, limit: int) -> Page[GameRow]:
        rows = [_row(stored, group) for stored in self._history.newest(group, limit)]
        return Page(rows, self._history.count(group))

    def _studies(self, limit: int) -> Page[KeptStudy]:
        ids = self._saves.names(STUDIES)
        found = (self._saves.get(STUDIES, each) for each in sorted(ids, reverse=True)[:limit])
        return Page([kept for kept in found if kept], len(ids))

    def _friends(self, limit: int) -> Page[tuple[FriendGame, str]]:
        """Return a page of the games that go on, and then as many more as the limit allows."""
        games = FriendGames(self._saves).all()
        going_on, scores = sum(game.stage is not Stage.OVER for game in games), RunningScores(games)
        shown = games[: min(going_on, NEXT_PAGE) + limit]
        return Page([(g, friend_words.running_score(g, scores)) for g in shown], len(games))


def _row(stored: StoredGame, group: Group) -> GameRow:
    """Deleting a row deletes its whole game, unless that would take a result from another list."""
    spares_result = group is Group.UNFINISHED and stored.result is not None
    keys = [key for key, v in stored.versions.items() if not (spares_result and v.value.is_over)]
    return GameRow(listed(stored, group), keys, spares_result and not stored.goes_on)
