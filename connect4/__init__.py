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
