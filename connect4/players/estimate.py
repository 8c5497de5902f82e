"""A bot's rating, from its games against rated opponents.

Unlike a person, a bot does not change between games, so every game weighs the same. Each possible
rating is kept with the chance that it would have given the results so far.
"""

from math import sqrt

from connect4.players.ratings import expected_share

CANDIDATES = range(100, 2605, 5)  # from well below Easy to above Perfect


class Estimate:
    def __init__(self) -> None:
        self._chances = dict.fromkeys(CANDIDATES, 1 / len(CANDIDATES))

    def add(self, opponent: float, share: float) -> None:
        """Take in a game against that rating, in which the bot scored 1, 0.5 or 0."""
        for rating in CANDIDATES:
            expected = expected_share(rating, opponent)
            self._chances[rating] *= expected**share * (1 - expected) ** (1 - share)
        total = sum(self._chances.values())
        self._chances = {rating: chance / total for rating, chance in self._chances.items()}

    @property
    def rating(self) -> float:
        return sum(rating * chance for rating, chance in self._chances.items())

    @property
    def deviation(self) -> float:
        mean = self.rating
        return sqrt(sum((rating - mean) ** 2 * chance for rating, chance in self._chances.items()))
