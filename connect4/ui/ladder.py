"""The ladder as a path, with whom the person has beaten."""

from collections.abc import Iterable

from connect4.language import ngettext
from connect4.players import ratings
from connect4.players.opponent import Opponent
from connect4.players.registry import LADDER
from connect4.storage.summary import Overview
from connect4.ui.paint import Paint, text


def paint(holder: str, overview: Overview, opponents: Iterable[Opponent]) -> Paint:
    """Mark the opponents in an element that has the `opponents` macro."""
    nearest, found = ratings.nearest(overview.rating, LADDER), Paint()
    for opponent in opponents:
        is_beaten = overview.record(opponent.id).won > 0
        tile = f"{holder} [data-seat={opponent.id}]"
        found[tile] = {"data-beaten": is_beaten, "data-nearest": opponent is nearest}
        found[f"{tile} .if-beaten"] = {"hidden": not is_beaten}
    beaten = sum(overview.record(rung.id).won > 0 for rung in LADDER)
    # Translators: the opponents that the player has beaten.
    tally = ngettext("{n} of {total} beaten", "{n} of {total} beaten", beaten, total=len(LADDER))
    return found | {f"{holder} .beaten": text(tally)}
