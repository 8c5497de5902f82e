from connect4.ui.browser import clack


def loudest(start, end):
    return max(map(abs, clack.samples()[int(start * clack.RATE) : int(end * clack.RATE)]))


def test_a_clack_strikes_at_once_without_clipping_and_dies_away_unlike_a_note():
    assert 0.4 < loudest(0, 0.002) <= loudest(0, clack.SECONDS) <= 1
    assert loudest(0.04, 0.07) < 0.01 < loudest(0.075, 0.08)  # silence, and then the bounce
    assert loudest(0.125, clack.SECONDS) < 0.002
