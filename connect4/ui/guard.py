"""The one guard on results: no screen shows the values of a rated game that is still going on.

It asks first, and on a yes marks the game as assisted. Lessons and puzzles need no guard, as
nobody can choose their positions.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from connect4.engine.pausable import run_to_end
from connect4.language import _, ngettext, pgettext
from connect4.players.local_game import LocalGame
from connect4.rules import Position
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.summary import Group
from connect4.ui.loop import Evaluated
from connect4.ui.words.question import Question

Ask: TypeAlias = Callable[[Question, Callable[[], None], Callable[[], None]], None]
"""Puts a question, and calls the first function on a yes and the second on a no."""


class RatedGames:
    def __init__(self, games: Games, history: History, ask: Ask) -> None:
        self._games, self._history, self._ask = games, history, ask
        self._by_position: dict[Position, list[LocalGame]] | None = None

    def forget(self) -> None:
        """Read the games again when they are next needed, as they may have changed."""
        self._by_position = None

    def at_stake(self, shown: Evaluated | None) -> list[LocalGame]:
        """Return the rated games that these values would help with."""
        if shown is None:
            return []
        if self._by_position is None:
            self._by_position = self._read()
        found = {
            g.id: g for position in _positions(shown) for g in self._by_position.get(position, ())
        }
        return [local for local in found.values() if local.id != shown.own_game]

    def allows(
        self,
        shown: Evaluated | None,
        go_ahead: Callable[[], None],
        give_up: Callable[[], None] = lambda: None,
    ) -> bool:
        """Say whether the values may be shown now. If not, ask, and call one of the functions."""

        def mark() -> None:
            for local in games:
                self._games.mark_as_assisted(local.id)
            self.forget()
            go_ahead()

        if games := self.at_stake(shown):
            self._ask(question(games), mark, give_up)
        return not games

    def _read(self) -> dict[Position, list[LocalGame]]:
        """Index each game by its position and by those one move on, and by their mirror images."""
        run_to_end(self._history.update())
        by_position = defaultdict(list)
        for stored in self._history.newest(Group.UNFINISHED):
            for local in stored.unfinished:
                if local.would_count:
                    now = local.game.position
                    for position in now, *map(now.play, now.open_columns):
                        by_position[position].append(local)
                        by_position[position.mirrored()].append(local)
        return by_position


def question(games: Sequence[LocalGame]) -> Question:
    if len(games) > 1:
        detail = ngettext(
            "This shows the best moves in {n} of your unfinished games. It will be marked as "
            "assisted, so it will count towards neither your rating nor your records.",
            "This shows the best moves in {n} of your unfinished games. They will be marked as "
            "assisted, so they will count towards neither your rating nor your records.",
            len(games),
        )
    else:
        opponent = games[0].seats.opponent
        assert opponent, "only a game against an opponent is rated"
        detail = _(
            "This shows the best moves in your unfinished game against {name}. It will be "
            "marked as assisted, so it will count towards neither your rating nor your records.",
            name=opponent.name,
        )
    title = _("Analyse a game that is still going on?")
    return Question(title, detail, pgettext("button", "Analyse anyway"))


def _positions(shown: Evaluated) -> Iterator[Position]:
    for line in shown.lines:
        position = Position()
        for discs, column in enumerate(line, start=1):
            position = position.play(column)
            if discs >= shown.start:
                yield position
