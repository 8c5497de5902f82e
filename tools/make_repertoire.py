"""Makes the lines of Beat Perfect: a winning answer to each defence, for red's first five moves.

python -m tools.make_repertoire

The rings are built from the inside out, so a position has one answer in all of them. Of the
winning moves it takes the one that leads to the fewest new positions, counting mirror images once.
"""

from collections.abc import Iterator

from connect4.coach import repertoire
from connect4.coach.repertoire import Line
from connect4.engine.native import native_solver
from connect4.engine.scores import moves_left
from connect4.engine.solver import Solver
from connect4.rules import CELLS, Column, Game, Position
from connect4.site.locations import PACKAGE

RED_MOVES = 5
SLACKS = {1: 0, 2: 2, 3: CELLS}  # by ring: how many moves sooner than the longest a defence loses
SHORT_WIN = 5  # moves. Such a win is always taken, as a person would want to see it


def scores(solver: Solver, position: Position) -> dict[Column, int]:
    return dict(filter(None, solver.column_scores(position)))


def defences(solver: Solver, game: Game, ring: int) -> list[Game]:
    """Return the game after each of a ring's defences, the toughest first."""
    found = {} if game.outcome else scores(solver, game.position)
    tough = [column for column in found if found[column] >= max(found.values()) - SLACKS[ring]]
    return [game.play(column) for column in sorted(tough, key=lambda column: -found[column])]


def key(game: Game) -> Position:
    return min(game.position, game.position.mirrored())


class Maker:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._answers: dict[Position, Position] = {}  # the keys before and after red's move

    def lines(self) -> Iterator[Line]:
        """Yield lines until each position of each ring is on one."""
        taught: set[Position] = set()
        for ring in SLACKS:
            for game in self._games(ring):
                asked = {key(game.upto(discs)) for discs in range(0, len(game.moves), 2)}
                if asked - taught:
                    taught |= asked
                    yield Line(str(game), ring)

    def _games(self, ring: int) -> list[Game]:
        """Return every way through a ring, with the replies to one defence next to each other."""
        games = [self._answer(Game(), set(), ring)]
        for _ in range(RED_MOVES - 1):
            reached = set(self._answers)
            games = [
                longer
                for game in games
                for longer in [
                    self._answer(each, reached, ring) for each in defences(self._solver, game, ring)
                ]
                or [game]
            ]
        return games

    def _answer(self, game: Game, reached: set[Position], ring: int) -> Game:
        """Return the game after red's answer, and add the positions that follow to `reached`."""
        found = scores(self._solver, game.position)
        wins = [game.play(c) for c in sorted(found, key=lambda c: -found[c]) if found[c] > 0]

        def new(after: Game) -> set[Position]:
            return set(map(key, defences(self._solver, after, ring))) - reached

        if key(game) not in self._answers:
            is_last = len(game.moves) == 2 * (RED_MOVES - 1)
            is_short = moves_left(max(found.values()), len(game.moves)) <= SHORT_WIN
            chosen = wins[0] if is_last or is_short else min(wins, key=lambda win: len(new(win)))
            self._answers[key(game)] = key(chosen)
            reached |= set() if is_last else new(chosen)
        return next(win for win in wins if key(win) == self._answers[key(game)])


def main() -> None:
    rows = [f"{line.ring}\t{line.moves}\n" for line in Maker(native_solver()).lines()]
    (PACKAGE / repertoire.FILE).write_text("".join(["ring\tmoves\n", *rows]), "utf-8")
    print(f"{len(rows)} lines")


if __name__ == "__main__":
    main()
