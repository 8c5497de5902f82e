"""One module for each screen. A screen is made from a route, and dropped when the route changes."""

from connect4.features.analysis.screen import AnalysisScreen
from connect4.features.friends.screen import FriendGameScreen
from connect4.features.home.screen import HomeScreen
from connect4.features.play.screen import GameScreen
from connect4.features.puzzle.screen import PuzzleScreen
from connect4.features.puzzle_list.screen import PuzzlesScreen
from connect4.features.records.screen import RecordsScreen
from connect4.features.retry.screen import RetryScreen
from connect4.features.review.screen import ReviewScreen
from connect4.ui.routes import ScreenId
from connect4.ui.screen import Screen

BY_PLACE: dict[ScreenId, type[Screen]] = {
    ScreenId.HOME: HomeScreen,
    ScreenId.NEW: HomeScreen,
    ScreenId.GAME: GameScreen,
    ScreenId.RECORDS: RecordsScreen,
    ScreenId.PUZZLES: PuzzlesScreen,
    ScreenId.PUZZLE: PuzzleScreen,
    ScreenId.REVIEW: ReviewScreen,
    ScreenId.RETRY: RetryScreen,
    ScreenId.ANALYSIS: AnalysisScreen,
    ScreenId.FRIENDS: FriendGameScreen,
}
