"""Connect Four. These names are the public API; every module below is internal.

>>> import connect4
>>> game = connect4.Game("4455")
>>> connect4.solve(game)
18
>>> game.play(connect4.best_move(game))
Game('44553')
"""

# Each name is imported when it is first used, so a program loads only what it needs.
# `__init__.pyi` has the same names.
_MODULES = {
    "Accuracy": "api.measuring",
    "Colour": "rules",
    "Game": "api.game",
    "GameError": "rules",
    "Grade": "api.grading",
    "MatchResult": "api.matches",
    "OutOfTime": "api.solving",
    "Player": "api.players",
    "ReviewedMove": "api.reviewing",
    "Rollouts": "api.random_games",
    "TournamentResult": "api.tournament.standings",
    "accuracy": "api.measuring",
    "best_move": "api.solving",
    "grade": "api.grading",
    "kaggle_agent": "api.adapters",
    "label": "api.labelling",
    "match": "api.matches",
    "pettingzoo_policy": "api.adapters",
    "player": "api.players",
    "review": "api.reviewing",
    "rollouts": "api.random_games",
    "solve": "api.solving",
    "solve_columns": "api.solving",
    "tournament": "api.tournament.running",
}

__all__ = [*_MODULES]


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _MODULES:
        raise AttributeError(f"module 'connect4' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"connect4.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
