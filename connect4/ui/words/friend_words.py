"""How a game with a friend is named and summed up, wherever it is shown."""

from typing import assert_never

from connect4 import words
from connect4.engine.scores import Result
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

_RESULTS: dict[Result | None, str] = {Result.WIN: "You won", Result.LOSS: "You lost"}


def friend(game: FriendGame, unnamed: str = "your friend") -> str:
    return words.isolated(game.friend) or unnamed


def subject(game: FriendGame) -> str:
    """Return the friend for the start of a sentence. A name stays as it was typed."""
    return friend(game, "Your friend")


def title(game: FriendGame) -> str:
    return f"Against {friend(game, 'a friend')}"


def to_send(game: FriendGame) -> str:
    if game.shared.outcome:
        return "the result"
    return "the invitation" if game.is_invitation else "your move"


def summary(game: FriendGame) -> str:
    """Return how it stands, as in "Your move"."""
    match game.stage:
        case Stage.YOUR_MOVE:
            return "Your move"
        case Stage.TO_SEND:
            return f"Send {to_send(game)}"
        case Stage.WAITING:
            return "Their move"
        case Stage.OVER:
            return _RESULTS.get(game.result, "Drawn")
        case _:
            assert_never(game.stage)


def running_score(game: FriendGame, scores: RunningScores) -> str:
    """Return the score against that game's friend."""
    results = scores.against_friend_in(game)
    won, drawn, lost = results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
    return game_words.running_score(won, drawn, lost, "You lead", f"{subject(game)} leads")


def before_deleting(game: FriendGame) -> Question:
    what = f"{title(game)}: {words.count(len(game.game.moves), 'disc')} played."
    effect = (
        "It will no longer count in your running score."
        if game.shared.outcome
        else "Your friend is not told."
    )
    return Question("Delete this game?", f"{what} {effect} A link to it brings it back.", "Delete")
