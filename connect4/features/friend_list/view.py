"""Which games with friends are shown, and under which heading."""

from collections.abc import Sequence
from typing import TypeAlias

from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.ui import rows
from connect4.ui.rows import DayOf, Row

Lists: TypeAlias = dict[str, list[Row]]

# The most rows of each list, by its id. All the games are in Your games.
MOST = {"waiting-for-you": 20, "waiting-for-them": 20, "finished-with-friends": 5}
_LIST_OF = {
    Stage.WAITING: "waiting-for-them",
    Stage.WATCHING: "waiting-for-them",
    Stage.OVER: "finished-with-friends",
}


def lists(games: Sequence[FriendGame], day_of: DayOf) -> Lists:
    scores, found = RunningScores(games), Lists({name: [] for name in MOST})
    for game in games:
        name = _LIST_OF.get(game.stage, "waiting-for-you")
        if len(found[name]) < MOST[name]:
            found[name].append(rows.of_friend_game(game, scores, day_of))
    return found
