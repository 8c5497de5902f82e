from contextlib import suppress
from itertools import product

from hypothesis import given

from connect4.rules import Cell, Colour, Game
from connect4.rules.move_order import Discs, ImpossibleBoard, find_game
from tests.support import games


def discs_of(game):
    return Discs(*(game.position.discs_of(colour) for colour in Colour))


@given(games())
def test_any_position_of_a_game_gets_an_order_whoever_began(game):
    discs = discs_of(game)
    assert find_game(discs).position == game.position
    assert find_game(Discs(discs.yellow, discs.red), Colour.YELLOW).position == game.position


def test_exactly_the_boards_that_play_reaches_get_an_order():
    """All the ways to fill two columns, against all the games in them."""
    reached, latest = set(), [Game()]
    while latest:
        reached |= {discs_of(game) for game in latest}
        onward = (game.play(c) for game in latest for c in (0, 1) if c in game.legal_moves)
        latest = list({game.position: game for game in onward}.values())

    stacks = [stack for height in range(7) for stack in product(Colour, repeat=height)]
    found = set()
    for board in product(stacks, repeat=2):
        cells = {Cell(c, r): who for c, stack in enumerate(board) for r, who in enumerate(stack)}
        discs = Discs(*(sum(at.bit for at in cells if cells[at] is colour) for colour in Colour))
        with suppress(ImpossibleBoard):
            assert discs_of(find_game(discs)) == discs
            found.add(discs)
    assert found == reached
