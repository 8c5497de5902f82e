"""Monte Carlo tree search: learns from random games."""

from math import log, sqrt

from connect4 import Game, rollouts

ROUNDS = 300  # each adds one position to the tree. Try 3000
GAMES = 100  # random ones, from each new position
CURIOSITY = 0.4  # how much a move gains by being little tried


class Node:
    """A position, and the points of the side that made it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.untried = list(game.legal_moves)
        self.children: list[Node] = []
        self.visits = 0
        self.points = 0.0

    def promise(self, child: "Node") -> float:
        bonus = CURIOSITY * sqrt(log(self.visits) / child.visits)
        return child.points / child.visits + bonus

    def explore(self) -> float:
        """Go down to a new position. Return red's share there."""
        if self.visits == 0 or self.game.outcome:
            result = rollouts(self.game, GAMES)
            share = (result.red + result.draws / 2) / GAMES
        elif self.untried:
            child = Node(self.game.play(self.untried.pop()))
            self.children.append(child)
            share = child.explore()
        else:
            share = max(self.children, key=self.promise).explore()
        self.visits += 1
        is_reds = self.game.to_move == "yellow"
        self.points += share if is_reds else 1 - share
        return share


def move(game: Game) -> int:
    root = Node(game)
    for _ in range(ROUNDS):
        root.explore()
    best = max(root.children, key=lambda child: child.visits)
    return best.game.moves[-1]
