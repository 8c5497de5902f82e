"""What a drill asks of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from connect4.players.ladder import Style
from connect4.players.taste import Taste
from connect4.rules import Colour, Column, Game
from connect4.worker.protocol import SolverTask, Tools

# It sees as far as a rung from the middle of the ladder, and wavers more among the quiet moves.
SPARRING = Style(horizon=7, noise=8, taste=Taste(centre=1))


@dataclass(frozen=True, slots=True)
class Turn:
    game: Game  # with the person to move, or over
    score: int  # theirs


@dataclass(frozen=True, slots=True)
class NextTurn(SolverTask[Turn]):
    """The other side's reply if one is due, and what the person has to keep after it."""

    game: Game
    person: Colour
    seed: int

    def run(self, tools: Tools) -> Iterator[Turn | None]:
        game = self.game
        if game.to_move is not self.person:
            reply: Column = 0
            for decision in SPARRING(game.position, Random(f"{self.seed} {game}"), tools.solver):
                reply = decision.column if decision else reply
                yield None
            game = game.play(reply)
        yield Turn(game, 0 if game.outcome else (yield from tools.solver.score(game.position)))
