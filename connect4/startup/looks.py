"""How a game looks before Python is there. It asks the real views, so that nothing jumps."""

from typing import TypedDict

from connect4.features.game import cards, view
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.home.view import saved_game
from connect4.language import _
from connect4.players.local_game import LocalGame
from connect4.rules import COLUMNS, Colour, Column
from connect4.ui.board import small
from connect4.ui.board.scene import Scene
from connect4.ui.paint import Paint, aria, difference, text, text_if_any

NO_MOVES: Paint = {"#board button": {"class": "", "aria-disabled": aria(True)}}


class Look(TypedDict):
    game: Paint  # as it stands
    waiting: Paint  # over that, once any disc has been dropped
    drops: list[Paint | None]  # over both, for each column that takes a disc


def look(local: LocalGame, standing: Standing) -> Look:
    game = _screen(local, standing)
    # A clock would not run, so a timed game waits for Python.
    columns = local.game.legal_moves if local.is_persons_turn and not local.is_timed else ()
    if not columns:
        return Look(game=game | _waiting(local), waiting={}, drops=[])
    after = {column: difference(game, _after(local, standing, column)) for column in columns}
    first, *others = after.values()
    shared = {
        part: values for part, values in first.items() if all(o.get(part) == values for o in others)
    }
    drops = [difference(shared, after[c]) if c in after else None for c in COLUMNS]
    return Look(game=game, waiting=shared, drops=drops)


def scores(local: LocalGame, standing: Standing) -> Paint:
    """Return the part of a new game that depends on who has played before."""
    own = cards.players(local, standing)[0]
    texts = {
        f".tally [data-text={name}]": text_if_any(words)
        for name, words in cards.texts(local, standing).items()
    }
    return texts | {f"{cards.CARDS[0]} small": text(own.rating)}


def _screen(local: LocalGame, standing: Standing) -> Paint:
    display = view.display(Play(local), standing)
    return {
        "#title": text(display.title),
        **display.paint("game-screen", view.Action),
        **cards.paint(local, standing),
        **board(display.scene),
    }


def _after(local: LocalGame, standing: Standing, column: Column) -> Paint:
    """Return the game with one more disc falling, and the start screen's card of it."""
    moved, mover, cell = local.play(column), local.game.to_move, local.game.position.landing(column)
    paint = _screen(moved, standing) | _waiting(moved)
    if moved.is_over:  # the result waits for Python, which lights the line and knows the rating
        lead = {"#status span": paint["#status span"]}
        paint = _screen(local, standing) | board(Scene(moved.game)) | lead | _waiting(local)
    return paint | {
        "#early-board": {"data-row": str(cell.row)},
        f".resting .{mover}": {"points": small.discs(local.game, mover)},
        f".falling .{mover}": {"points": small.points([cell])},
        **saved_game(moved),
        "#continue": {"data-address": False},  # the script knows the address, with its random id
        "#home-screen": {"data-returning": True},
    }


def _waiting(local: LocalGame) -> Paint:
    """Return what tells that the next move must wait."""
    opponent = local.opponent_to_move
    # Translators: the opponent's code is still loading.
    message = _("{name} is on the way…", name=opponent.name) if opponent else _("One moment…")
    return {
        "#status": {"class": f"status {local.game.to_move} busy"},
        "#status strong": text(message),
        **NO_MOVES,
    }


def board(scene: Scene) -> Paint:
    game, last = scene.game, scene.game.last_cell
    paint: Paint = {
        "#early-board": {"data-row": False},
        "#board button": {"class": "live", "aria-disabled": False},
        "#early-board .last-move": {"points": small.points([last] if last else [])},
    }
    for colour in Colour:
        threats = (mark.cell for mark in scene.marks if mark.colour is colour)
        paint[f".resting .{colour}"] = {"points": small.discs(game, colour)}
        paint[f".falling .{colour}"] = {"points": ""}
        paint[f"#early-board .{colour}-threat"] = {"points": small.points(threats)}
    for column in COLUMNS:
        paint[f"#board button:nth-child({column + 1})"] = {"aria-label": scene.describe(column)}
    return paint
