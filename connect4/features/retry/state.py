"""The retry screen: the position before a mistake, as an exercise whose answer is not known."""

from connect4.coach.puzzles import Goal, Puzzle
from connect4.rules import WIDTH, Game, GameError
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route


def open_retry(before: Game, route: Route) -> Exercise:
    if before.outcome:
        raise GameError("the game is over, so there is no move to retry")
    retry = Exercise(Puzzle(before, (), Goal.BEST))
    number = route.number("column", range(1, WIDTH + 1))
    return retry if number is None else retry.drop(number - 1)


def after_the_move(retry: Exercise) -> Game | None:
    """The game with the person's new move, if they have made one."""
    if retry.trying:
        return retry.trying.game
    return retry.game if retry.is_solved else None
