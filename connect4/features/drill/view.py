"""A drill."""

from enum import StrEnum, auto

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.drill.state import ROUND, Drill
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.view import Shown
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route, ScreenId

GOALS = {
    Result.WIN: "You can win. Keep the win.",
    Result.DRAW: "Best play draws. Keep the draw.",
    Result.LOSS: "It is lost, but hold out as long as you can.",
}


class Action(StrEnum):
    AGAIN = auto()
    NEW_ROUND = auto()
    NEXT_ROUND = auto()  # the same, as the main button once a round is complete
    SWAP_SIDES = auto()


def display(drill: Drill) -> Display[Action]:
    shown, opening = _show(drill), drill.puzzle.game
    game = drill.trying.game if drill.trying else drill.game
    return Display(
        title="Opening drill",
        scene=shown.scene,
        status=shown.status,
        route=Route.to(ScreenId.DRILL, opening, you=drill.person, seed=drill.seed, **drill.details),
        texts={"detail": shown.detail},
        actions=offered(
            {
                Action.AGAIN: drill.trying and drill.trying.feedback,
                Action.NEW_ROUND: not drill.is_solved,
                Action.NEXT_ROUND: drill.is_solved,
                Action.SWAP_SIDES: True,
            }
        ),
        links=coach_routes.links(shown.win, theme=None)
        | {"analyse": Route.to(ScreenId.ANALYSIS, game).url},
    )


def _show(drill: Drill) -> Shown:
    game, person = drill.game, drill.person
    lead = words.last_move(game, person)
    if drill.trying:
        return view.show(drill)
    if drill.is_solved:
        slips = words.count(drill.wrong, "slip") if drill.wrong else "no slip"
        ending = words.state(game, person) if game.outcome else "Round complete!"
        detail = f"{words.count(drill.made, 'move')}, with {slips}. Each round draws new replies."
        is_won = game.position.is_won and game.to_move is not person
        return Shown(Scene(game, celebrates=is_won), Status(lead, ending, person), detail)
    if drill.score is None:
        waiting = "Getting ready…" if game.to_move is person else f"{person.other.title()} replies…"
        praise = "Right! " * (drill.made > 0 and game.to_move is not person)
        return Shown(Scene(game), Status(lead, praise + waiting, game.to_move, busy=True))
    status = Status(f"You are {person}. {lead}", GOALS[Result.of(drill.score)], person)
    scene = Scene(game, takes_moves=True, labels=view.tried_labels(drill))
    praise = "Your last move was sound. " * (drill.made > 0)
    return Shown(scene, status, f"{praise}This is move {drill.made + 1} of {ROUND}.")
