"""The lessons. `tests/coach/test_course.py` checks each exercise and claim with the solver."""

from collections.abc import Collection
from itertools import pairwise

from connect4.coach.lesson import Lesson, Problem
from connect4.coach.puzzles import Goal
from connect4.coach.themes import Theme
from connect4.language import Message

WIN, WAIT, SAVE, BEST = Goal.WIN, Goal.WAIT, Goal.SAVE, Goal.BEST
LEAVE_EVEN = Message("Leave an even number of free cells in every column.")
MAKE_ODD = Message("Make an odd threat that wins by waiting.")
ONLY_WIN = Message("It is the only move that wins.")
UNDERCUT = Message("Make the other side's threat useless.")
UNDERCUT_NOTE = Message("Your threat is right under it, so it can never be used.")

LESSONS: dict[str, Lesson] = {}  # by id, in the order of the course


def _lesson(
    key: str,
    title: Message,
    text: Message,
    *steps: Problem,
    themes: tuple[Theme, ...] = (),
    shows_threats: bool = False,
) -> Lesson:
    LESSONS[key] = Lesson(key, title, text, steps, themes, shows_threats)
    return LESSONS[key]


_lesson(
    "win-and-block",
    Message("Win and block", context="theme"),
    Message(
        "Before every move, ask two things. Can I make four now? If not, can the other side make "
        "four next? Look across, up and along both diagonals, and mind the gaps."
    ),
    Problem("335346", "2", WIN, Message("Make four in a row.")),
    Problem("14141", "1", SAVE, Message("Stop Red from making four.")),
    Problem("1445344332", "2", WIN, Message("Make four on a diagonal.")),
    Problem("72446", "5", SAVE, Message("Stop Red. Mind the gap.")),
    Problem("343434", "3", WIN, Message("Win or block?"), Message("A win comes before a block.")),
    themes=(Theme.FOUR, Theme.BLOCK),
)
_lesson(
    "under-a-threat",
    Message("Never play under a threat", context="theme"),
    Message(
        "A threat is a free cell that would make four. Your disc opens the cell above it, so "
        "never play right under the other side's threat."
    ),
    Problem("33524655445545343321634", "1", SAVE),
    Problem("3224344334433455255666222", "7", SAVE),
    Problem("454124533243552443323177755", "7", SAVE),
    Problem("531554444455451637116333311", "7", SAVE),
    themes=(Theme.UNDER,),
    shows_threats=True,
)
_lesson(
    "open-three",
    Message("The open three", context="theme"),
    Message(
        "Three in a row with both ends free cannot be stopped: one end is blocked, and you win at "
        "the other. So when the other side has two in a row with room on both sides, close one."
    ),
    Problem("3353", "426", WIN, Message("Make an open three, and win.")),
    Problem("4457", "326", WIN, Message("Make three with both ends free.")),
    Problem("445", "3", BEST, Message("Stop Red's open three before it comes.")),
    Problem("3631434443", "25526", WIN, Message("Force a block first. Win in 3.")),
    themes=(Theme.OPEN_THREE,),
)
_lesson(
    "two-threats",
    Message("Two threats at once", context="theme"),
    Message(
        "The other side can block only one threat a turn. Look for a cell that is part of two of "
        "your lines, each of which then needs just one more disc."
    ),
    Problem("434144632", "323", WIN),
    Problem("474565444", "556", WIN),
    Problem("545344556", "213", WIN),
    Problem("13443344346", "7", SAVE, Message("Red wants two threats. Stop that.")),
    themes=(Theme.DOUBLE_THREAT,),
)
_lesson(
    "stacked-threats",
    Message("Stacked threats", context="theme"),
    Message(
        "Two threats, one right on top of the other, also win. The other side has to block the "
        "lower one, and that very disc lets you play the upper one."
    ),
    Problem("1544455654", "233", WIN),
    Problem("4533344544", "122", WIN),
    Problem("3415455342", "44322", WIN),
    Problem("476443344637", "3", SAVE, Message("Yellow wants stacked threats. Stop that.")),
    themes=(Theme.STACKED,),
)
_lesson(
    "seven-trap",
    Message("The 7 trap", context="theme"),
    Message(
        "Three across and three on a diagonal, joined at a corner, look like a 7. Both lines end "
        "in the same column, one above the other. The 7 may be mirrored or upside down."
    ),
    Problem("4543443333", "566", WIN),
    Problem("44442343433", "211", WIN),
    Problem("444423434", "33211", WIN),
    Problem("344344345343325", "5", SAVE, Message("Red is building a 7. Stop it.")),
    themes=(Theme.SEVEN,),
)
_lesson(
    "forcing-runs",
    Message("Forcing runs", context="theme"),
    Message(
        "When you threaten four, you know where the other side must play. So you can plan ahead: "
        "threat, block, threat, block. Each block opens the cell above it, which you may need."
    ),
    Problem("44545343", "76556", WIN),
    Problem("4544445525", "13233", WIN),
    Problem("5344234", "2511334", WIN),
    Problem("47443535", "1221334", WIN),
    themes=(Theme.FORCING_RUN,),
)
_lesson(
    "centre",
    Message("The centre", context="theme"),
    Message(
        "There are 69 ways to make four. Column 4 is part of 51 of them, and column 1 of only 15. "
        "So when nothing is urgent, take the middle. But first check that nothing is."
    ),
    Problem("724", "4", BEST, note_message=ONLY_WIN),
    Problem("4554", "4", BEST, note_message=ONLY_WIN),
    Problem("533445", "4", BEST, note_message=ONLY_WIN),
    Problem("44536", "7", BEST, note_message=Message("This time a block came first.")),
)
ON_ROWS = _lesson(
    "odd-and-even",
    Message("Odd and even rows", context="theme"),
    Message(
        "Count the rows from the bottom. When the board fills up, Red tends to get the odd rows "
        "and Yellow the even ones. So count the safe moves: whoever runs out first must play "
        "under a threat."
    ),
    Problem(
        "3443354434652554337765667517766222",
        "7",
        WAIT,
        Message("Leave Yellow without a safe move."),
    ),
    Problem(
        "34555434466755474656166111112772222", "2", WAIT, Message("Leave Red without a safe move.")
    ),
    Problem("534467354365366645547336541121", "1", WAIT, Message("Make a threat on an odd row.")),
    Problem(
        "544353412544332433555666226662111", "2", WAIT, Message("Make a threat on an even row.")
    ),
    shows_threats=True,
)
_lesson(
    "follow-up",
    Message("Yellow's follow-up", context="theme"),
    Message(
        "If every column has an even number of free cells and Red is to move, Yellow can answer "
        "on top of each move and get all the even rows. That wins if they give Yellow a line, and "
        "the odd rows do not give Red one first."
    ),
    Problem("2454455242445222557", "7", WAIT, LEAVE_EVEN),
    Problem("3554644544455333566", "6", WAIT, LEAVE_EVEN),
    Problem("3734334464644377366", "7", WAIT),
    Problem(
        "6341754431345633544",
        "5",
        WAIT,
        note_message=Message("Two columns had an odd number of cells free, so they are paired."),
    ),
    Problem("2444", "4", SAVE, Message("Yellow wants to follow up. Stop that.")),
    themes=(Theme.FOLLOW_UP,),
)
_lesson(
    "odd-threat",
    Message("Red's odd threat", context="theme"),
    Message(
        "Red's best weapon is a threat on row 3 or 5. Red keeps out of the cell under it, and "
        "fills up the rest of the board. Yellow runs out of safe moves first, unless Yellow gets "
        "a line on the way."
    ),
    Problem("553444544455152212", "2", WAIT, MAKE_ODD),
    Problem("432434443233743756", "6", WAIT, MAKE_ODD),
    Problem("44354455524254222527", "7", WAIT),
    Problem("463544355443311555", "3", WAIT),
    themes=(Theme.ODD_THREAT,),
    shows_threats=True,
)
_lesson(
    "useless-threats",
    Message("Useless threats", context="theme"),
    Message(
        "If your threat is right under one of the other side's, theirs is useless. To get up "
        "there they must block yours, and then you block theirs."
    ),
    Problem("4364455455512", "2", BEST, UNDERCUT, UNDERCUT_NOTE),
    Problem("4654462334366", "7", BEST, UNDERCUT, UNDERCUT_NOTE),
    Problem("33452143573445", "7", BEST, UNDERCUT, UNDERCUT_NOTE),
    Problem("65414455462356", "2", BEST, UNDERCUT, UNDERCUT_NOTE),
    shows_threats=True,
)
_lesson(
    "first-moves",
    Message("The first moves", context="theme"),
    Message(
        "With perfect play, Red wins by starting in column 4. Columns 3 and 5 only draw, and the "
        "others lose. As Yellow, answer in the middle too, and wait for Red to slip."
    ),
    Problem("", "4", BEST, Message("Make the only first move that wins.")),
    Problem(
        "4",
        "4",
        BEST,
        Message("Hold out as long as you can."),
        Message("On top is the toughest answer."),
    ),
    Problem("44", "4", BEST, Message("Only one move keeps the win."), Message("The middle again.")),
    Problem(
        "2",
        "3",
        BEST,
        Message("Red began badly. Take the win."),
        Message("Right beside it, towards the middle."),
    ),
    Problem(
        "445",
        "3",
        BEST,
        Message("Two in a row is a warning. Act now."),
        Message("That stops the open three."),
    ),
)


def lesson_on(theme: Theme) -> Lesson:
    return next(lesson for lesson in LESSONS.values() if theme in lesson.themes)


def next_lesson(learned: Collection[str]) -> Lesson | None:
    """Return the first lesson that is not finished, or None."""
    return next((lesson for lesson in LESSONS.values() if lesson.steps_left(learned)), None)


def knows_rows(lesson: Lesson) -> bool:
    """Say whether odd and even rows have been taught by this lesson."""
    order = list(LESSONS)
    return order.index(lesson.id) >= order.index(ON_ROWS.id)


def after(lesson: Lesson) -> Lesson | None:
    return dict(pairwise(LESSONS.values())).get(lesson)
