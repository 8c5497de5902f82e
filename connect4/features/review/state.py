"""The review screen: a game, its moves as they are judged, and the one being looked at."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import assert_never

from connect4.coach import story
from connect4.coach.judge import Judgement
from connect4.coach.puzzles import Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.story import Moment
from connect4.coach.verdicts import JudgedMove
from connect4.coach.voice import NEUTRAL, Voice
from connect4.features.review.tasks import Answer, Counted, Findable, ReviewGame
from connect4.language import _
from connect4.players.glicko import FIRST_RATING
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game, GameError
from connect4.ui.loop import Evaluated, State
from connect4.ui.routes.coach_routes import linked_voice
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class Review(State):
    game: Game
    voice: Voice = NEUTRAL  # nobody is "you" unless exactly one side was played by the user
    start: int = 0  # moves before this were set up, and are not judged
    is_own: bool = False  # played on this device, so its errors become puzzles
    rating: int = FIRST_RATING  # the person's
    moves: tuple[JudgedMove, ...] = ()  # in the order of the game
    reasons: Mapping[int, Reason] = field(default_factory=dict)  # by the index of the move
    seen_by: Mapping[int, Opponent] | None = None  # for each slip that the person could have found
    counted: tuple[int, ...] | None = None  # the moves that count towards the accuracy
    story: tuple[Moment, ...] = ()  # once `seen_by` is known
    told: int = 0  # the place in the story that is on the board, unless a move is chosen
    chosen: int | None = None  # the index of the move that the person has turned to
    shows_threats: bool = False
    puzzles: tuple[Puzzle, ...] = ()  # made from the user's errors

    @classmethod
    def open(cls, game: Game, route: Route, rating: int = FIRST_RATING) -> Review:
        if not game.moves:
            raise GameError(_("the game has no moves to review"))
        start = route.number("start", range(len(game.moves))) or 0
        return cls(
            game,
            linked_voice(route),
            start,
            is_own="you" in route.details,
            rating=rating,
            told=route.number("moment", range(story.MOST_MOMENTS)) or 0,
            chosen=route.number("at", range(start, len(game.moves))),
            shows_threats="threats" in route.details,
        )

    @property
    def indexes(self) -> range:
        return range(self.start, len(self.game.moves))

    @property
    def is_complete(self) -> bool:
        """Whether every move is judged. Some reasons may be still to come."""
        return len(self.moves) == len(self.indexes)

    @property
    def task(self) -> ReviewGame:
        return ReviewGame(self.game, self.start, self.sides, self.rating, self.is_own)

    @property
    def sides(self) -> tuple[Colour, ...]:
        """The sides whose slips are told."""
        return (self.voice.person,) if self.voice.person else tuple(Colour)

    @property
    def evaluated(self) -> Evaluated:
        return Evaluated((self.game.moves,), self.start)

    @property
    def moment(self) -> Moment | None:
        """The moment of the story that is on the board, if one is."""
        is_telling = self.story and self.chosen is None
        return self.story[self.told % len(self.story)] if is_telling else None

    @property
    def index(self) -> int:
        """The move on the board. With no move to judge it is `start`, where there is none."""
        if self.chosen is not None:
            return self.chosen
        return self.moment.move.index if self.moment else max(self.indexes, default=self.start)

    @property
    def next_place(self) -> int | None:
        """The place in the story of the first moment after the move on the board."""
        later = (n for n, moment in enumerate(self.story) if moment.move.index > self.index)
        return next(later, None)

    def move_at(self, index: int) -> JudgedMove | None:
        return next((move for move in self.moves if move.index == index), None)

    def accuracy(self, colour: Colour) -> tuple[int, int]:
        """Return how many of a side's counted moves kept the result, and how many there were."""
        own = [m for m in self.moves if m.colour is colour and m.index in (self.counted or ())]
        return sum(not move.is_error for move in own), len(own)

    def receive(self, answer: Answer) -> Review:
        """Take in an answer, which may come twice, as a worker that is replaced starts again."""
        match answer:
            case Judgement():
                judged = {move.index: move for move in self.moves}
                judged[answer.index] = JudgedMove.of(self.game, answer)
                return replace(self, moves=tuple(judged[index] for index in sorted(judged)))
            case Findable():
                seen_by = {index: OPPONENTS[rung] for index, rung in answer.slips}
                moments = story.tell(self.moves, self.reasons, seen_by)
                return replace(self, seen_by=seen_by, story=tuple(moments))
            case Counted():
                return replace(self, counted=answer.indexes)
            case Reason():
                return replace(self, reasons={**self.reasons, answer.index: answer})
            case Puzzle():
                return replace(self, puzzles=tuple(dict.fromkeys((*self.puzzles, answer))))
            case _:
                assert_never(answer)

    def turn_to(self, index: int) -> Review:
        return replace(self, chosen=max(min(index, len(self.game.moves) - 1), self.start))

    def tell(self, place: int) -> Review:
        return replace(self, told=place, chosen=None)

    def switch_threats(self) -> Review:
        return replace(self, shows_threats=not self.shows_threats)
