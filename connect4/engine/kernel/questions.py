"""An exact score is found by asking, again and again, whether it is at least some target."""


def next_target(lower: int, upper: int) -> int:
    """The question to ask next of a score known to lie from `lower` to `upper`.

    Win, draw or loss comes first, and then ever sooner wins. That takes fewer nodes than halving
    the range: an answer often overshoots its target, and only the last question has to fail.
    """
    return max(lower + 1, min(upper, 1))
