"""What the explainer's labels and legend claim, against the search that they describe."""

import pytest

from connect4.features.explainer.experiments import minimax
from connect4.features.explainer.tree import view
from connect4.rules.notation import from_digits
from connect4.ui.board.scene import Tone
from tests.support import settle


def searched(moves, depth, prune=True):
    return settle(minimax.Minimax.start(from_digits(moves), depth, prune))


def test_only_a_column_that_is_known_to_win_is_shown_as_a_win():
    labels = minimax.labels(searched("4455", 6))
    assert {column for column, label in labels.items() if label.tone is Tone.WIN} == {2, 5}
    assert not [label for label in labels.values() if "≤ win" in label.text]


@pytest.mark.parametrize(
    ("moves", "depth", "prune"),
    [("4455", 6, True), ("4", 3, True), ("4", 1, True), ("4", 3, False)],
)
def test_the_caption_speaks_of_cut_branches_only_where_the_map_has_some(moves, depth, prune):
    cursor = searched(moves, depth, prune).cursor
    assert ("Dotted" in view.overview_caption(cursor)) is bool(view.overview(cursor)["cut"])
