"""The `play` command: a game in the terminal."""

import sys

from connect4 import words
from connect4.api.players import player
from connect4.cli import text_board
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game, GameError
from connect4.rules.notation import LETTERS
from connect4.text import reader

COLUMNS = {
    name: column for column, letter in enumerate(LETTERS) for name in (letter, f"{column + 1}")
}
HELP = "Type a column from 1 to 7, u to undo, or q to quit."


def play(level: str, seed: int | None, *, second: bool) -> int:
    person = Colour.YELLOW if second else Colour.RED
    name, reply, game = OPPONENTS[level].name, player(level, seed), Game()
    print(f"You are {person} ({person[0].upper()}), against {name}. {HELP}")
    while not game.outcome:
        if game.to_move is not person:
            game = game.play(reply(game))
            print(f"{name} played column {game.moves[-1] + 1}.")
            continue
        print(f"\n{text_board.draw(game)}")
        if (after := _persons_turn(game)) is None:
            break
        game = after
    else:
        print(f"\n{text_board.draw(game)}\n{words.state(game, person)}")
    if game.moves:
        print(f"To see how it went: connect4 review {game}")
    return 0


def _persons_turn(game: Game) -> Game | None:
    """Ask until the person moves or undoes, and return the game. Return None if they quit."""
    while True:
        print("Your move: ", end="", flush=True)
        line = sys.stdin.buffer.readline().decode(errors="replace")
        typed = reader.plain(line).strip().lower()
        if not (line and sys.stdin.isatty()):
            print(typed)  # a terminal has shown it already
        if not line or typed in ("q", "quit", "exit"):
            return None
        try:
            return _obey(game, typed)
        except GameError as error:
            print(words.sentence(str(error)))


def _obey(game: Game, typed: str) -> Game:
    if typed in ("u", "undo"):
        return game.undo().undo()
    if typed not in COLUMNS:
        raise GameError(HELP)
    if COLUMNS[typed] not in game.legal_moves:
        raise GameError(f"column {COLUMNS[typed] + 1} is full")
    return game.play(COLUMNS[typed])
