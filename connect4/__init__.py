"""Connect Four. These names are the public API; every module below is internal.

>>> import connect4
>>> game = connect4.Game("4455")
>>> connect4.solve(game)
18
>>> game.play(connect4.best_move(game))
Game('44553')
"""

TYPE_CHECKING = False  # importing `typing` for this would take longer than all the rest
if TYPE_CHECKING:
    from connect4.api.adapters import kaggle_agent as kaggle_agent
    from connect4.api.adapters import pettingzoo_policy as pettingzoo_policy
    from connect4.api.game import Game as Game
    from connect4.api.grading import Grade as Grade
    from connect4.api.grading import grade as grade
    from connect4.api.labelling import label as label
    from connect4.api.matches import MatchResult as MatchResult
    from connect4.api.matches import match as match
    from connect4.api.measuring import Accuracy as Accuracy
    from connect4.api.measuring import accuracy as accuracy
    from connect4.api.players import Player as Player
    from connect4.api.players import player as player
    from connect4.api.random_games import Rollouts as Rollouts
    from connect4.api.random_games import rollouts as rollouts
    from connect4.api.reviewing import ReviewedMove as ReviewedMove
    from connect4.api.reviewing import review as review
    from connect4.api.solving import OutOfTime as OutOfTime
    from connect4.api.solving import best_move as best_move
    from connect4.api.solving import solve as solve
    from connect4.api.solving import solve_columns as solve_columns
    from connect4.api.tournament.running import tournament as tournament
    from connect4.api.tournament.standings import TournamentResult as TournamentResult
    from connect4.rules import Colour as Colour
    from connect4.rules import GameError as GameError

# Each name is imported when it is first used, so a program loads only what it needs.
_MODULES = {
    "api.game": ["Game"],
    "api.grading": ["Grade", "grade"],
    "api.adapters": ["kaggle_agent", "pettingzoo_policy"],
    "api.labelling": ["label"],
    "api.measuring": ["Accuracy", "accuracy"],
    "api.random_games": ["Rollouts", "rollouts"],
    "api.matches": ["MatchResult", "match"],
    "api.players": ["Player", "player"],
    "api.reviewing": ["ReviewedMove", "review"],
    "api.solving": ["OutOfTime", "best_move", "solve", "solve_columns"],
    "api.tournament.running": ["tournament"],
    "api.tournament.standings": ["TournamentResult"],
    "rules": ["Colour", "GameError"],
}

if not TYPE_CHECKING:  # a type checker would take any misspelt name for one of these
    __all__ = sorted(name for names in _MODULES.values() for name in names)

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _MODULES.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"connect4.{module}"), name)
                return value
        raise AttributeError(f"module 'connect4' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
