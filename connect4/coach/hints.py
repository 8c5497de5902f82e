"""The first half of a hint: what to look for, without the column."""

from collections import Counter

from connect4.coach import proofs
from connect4.coach.themes import Theme
from connect4.coach.wins import Win
from connect4.rules import WIDTH, Column, Game

TO_WIN = {
    Theme.FOUR: "you can make four right now.",
    Theme.OPEN_THREE: "look for three in a row with both ends free.",
    Theme.DOUBLE_THREAT: "look for one disc that makes two threats.",
    Theme.STACKED: "look for two threats, one on top of the other.",
    Theme.SEVEN: "look for a row and a diagonal that make a 7.",
    Theme.FORCING_RUN: "start with a threat, and see where the block lands.",
    Theme.FOLLOW_UP: "if you then answered on top of every move, which rows would be yours?",
    Theme.ODD_THREAT: "a threat on an odd row can win by waiting.",
}
TO_STOP = {
    Theme.FOUR: "do not play under {rival}'s threat.",
    Theme.OPEN_THREE: "{rival} wants three in a row with both ends free.",
    Theme.DOUBLE_THREAT: "{rival} wants to make two threats at once.",
    Theme.STACKED: "{rival} wants two threats, one on top of the other.",
    Theme.SEVEN: "{rival} wants to make the 7 trap.",
    Theme.FORCING_RUN: "{rival} has a run of threats coming.",
    Theme.FOLLOW_UP: "{rival} wants to win by answering on top of every move.",
    Theme.ODD_THREAT: "{rival} wants to make a threat, and then win by waiting.",
}


def look_for(game: Game, column: Column) -> str:
    """Return a hint that leads to a good column, worded to follow a colon."""
    position, colour = game.position, game.to_move
    rival, after = colour.other.title(), position.play(column)
    if not after.is_won and position.winning_columns(colour.other):
        return f"{rival} is about to make four."
    if proof := proofs.find_proof(position, first=[column]):
        return TO_WIN[Theme.FORCING_RUN if len(proof) > 1 else Win(game, proof).theme]
    if danger := _danger(game, column):
        return TO_STOP[danger].format(rival=rival)
    if after.threats(colour) & ~position.threats(colour):
        return "look for a move that makes a threat."
    if column == WIDTH // 2:
        return "which column is part of the most lines?"
    return "nothing is urgent, so think which cells each side will want later."


def _danger(game: Game, column: Column) -> Theme | None:
    """Return the theme by which most other moves lose, or None if none do or this one does too."""
    themes = {}
    for each in game.position.open_columns:
        if proof := proofs.find_proof(game.position.play(each)):
            themes[each] = Win(game.play(each), proof).theme
    if column in themes or not themes:
        return None
    return Counter(themes.values()).most_common(1)[0][0]
