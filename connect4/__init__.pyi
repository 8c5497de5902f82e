# The public names, for type checkers and editors. `__init__.py` imports each on first use.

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
