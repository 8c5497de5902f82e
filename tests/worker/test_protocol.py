import json

import pytest

from connect4.coach.judge import Judgement
from connect4.coach.puzzles import Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.wins import Win
from connect4.features.review.tasks import ReviewGame
from connect4.players.opponent import Decision
from connect4.rules import Colour, Game, IllegalMove
from connect4.worker.protocol import Done, Failed, Loading, Reply, Request, Working, decode, encode
from connect4.worker.tasks import ChooseMove, ColumnScore, ScoreColumns

GAME = Game((3, 3, 4, 4))
TASKS = [
    None,
    ChooseMove(GAME, "expert", 2**32 - 1),
    ScoreColumns(Game()),
    ReviewGame(GAME, 2, tuple(Colour)),
]
BODIES = [
    Decision(3, 6, proven=True),
    ColumnScore(0, -4),
    Judgement(4, 2, 18, (2, 5)),
    Puzzle(GAME, (2, 1, 5)),
    Reason(3, Win(GAME, (2,))),
    Loading(0.25),
    Working(),
    Done(),
    Failed('It said "no" – twice.'),
]


@pytest.mark.parametrize(
    "message", [*(Request(7, task) for task in TASKS), *(Reply(7, body) for body in BODIES)]
)
def test_a_message_arrives_as_it_was_sent(message):
    # The reprs differ where equality does not: between an enum and its string.
    assert repr(decode(encode(message))) == repr(message)


@pytest.mark.parametrize(
    "name", ["subprocess:Popen", "connect4:solve", "connect4.engine.shared:RLock"]
)
def test_a_message_can_name_only_the_packages_data(name):
    with pytest.raises(TypeError, match="not one of the package's"):
        decode(json.dumps({"type": name}))


def test_a_game_in_a_message_is_replayed_through_the_rules():
    text = encode(Request(1, ScoreColumns(Game((0,))))).replace("[0]", "[9]")
    with pytest.raises(IllegalMove):
        decode(text)
