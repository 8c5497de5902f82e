import pytest

import connect4
from connect4.coach import repertoire
from connect4.coach.puzzles import Goal
from connect4.coach.training import day_of
from connect4.features.drill import view
from connect4.features.drill.session import DrillSession
from connect4.features.puzzle.session import PuzzleSession
from connect4.features.repertoire import picture
from connect4.features.repertoire import view as overview
from connect4.rules import Colour, GameError
from connect4.storage.progress import SLIPS, StoredProgress
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.ui.loop import Loop
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route, ScreenId
from tests.support import Device, answers, line, random_game, route_of, settle, study_of

DAY = 86_400
STUDY = study_of("44444", "434").with_note(line("44"), "The main line.")


class Learner:
    """Someone at a drill, whose engine answers and whose timers run out at once."""

    def __init__(self, solver):
        self.device, self.solver = Device(), solver
        self.session = DrillSession(self.device.saves, lambda: self.device.now * 1000)

    def open(self, route):
        self.loop = Loop(self.session.open(route_of(route.url)), self.session)
        return self.do(lambda drill: drill)

    def do(self, event):
        self.loop.apply(event)
        while self.drill.task or self.drill.advance_after:
            for answer in answers(self.drill.task, self.solver) if self.drill.task else ():
                self.loop.apply(lambda drill, answer=answer: drill.receive(answer))
            self.loop.apply(lambda drill: drill.advance())
        return self

    def play(self, digits):
        for digit in digits:
            self.do(lambda drill, column=int(digit) - 1: drill.drop(column))
        return self

    def play_the_line(self):
        while not self.drill.is_past_the_line:
            self.do(lambda drill: drill.drop(drill.expected[0]))
        return self

    def again(self):
        return self.do(lambda drill: drill.again())

    def asked(self, route=None):
        """See the next line, and then be asked for it."""
        return self.open(route or Route(ScreenId.DRILL)).play_the_line().again()

    def study(self, study, side):
        kept = KeptStudy.new(study, 1)
        self.device.saves.put(STUDIES, kept)
        route = study_routes.to_repertoire(study, kept.id, side)
        return study_routes.same_repertoire(route, ScreenId.DRILL)

    @property
    def drill(self):
        return self.loop.state

    @property
    def shown(self):
        return view.display(self.drill)


@pytest.fixture
def learner(solver):
    return Learner(solver)


def test_a_line_is_shown_once_then_asked_for_and_asked_for_mirrored_the_next_day(learner):
    learner.open(Route(ScreenId.DRILL))
    assert learner.shown.status.message == "Play column 4."
    assert learner.shown.texts["detail"] == "It is the only move that wins."
    first = learner.play_the_line().again().drill.line
    assert (learner.shown.status.message, learner.shown.scene.marks) == (
        "From memory: move 1 of 5.",
        (),
    )
    assert learner.play_the_line().shown.texts["standing"] == "This line comes back tomorrow."
    assert learner.open(learner.session.leave(learner.drill)).drill.is_shown

    learner.device.now += DAY
    drill = learner.open(Route(ScreenId.DRILL)).drill
    assert (drill.line, drill.is_shown) == (first, False)
    assert drill.target.moves == repertoire.mirrored(line(first.moves))
    assert (
        learner.play_the_line()
        .shown.texts["standing"]
        .startswith("Mastered! This line comes back in 3")
    )


def test_any_winning_move_is_accepted_all_the_way_to_the_end(learner):
    learner.asked()
    while not learner.drill.is_solved:
        scores = connect4.solve_columns(str(learner.drill.game))
        learner.play(str(scores.index(min(score for score in scores if score and score > 0)) + 1))
    assert (learner.shown.status.message, learner.drill.wrong) == ("You win!", 0)
    assert learner.drill.memory.clean == 1


def test_a_slip_is_explained_and_taken_back_and_returns_in_train(learner, solver):
    assert (
        "You could have won, starting in column 4"
        in learner.asked().play("3").shown.texts["detail"]
    )
    assert "Now Yellow can win" in learner.again().play("43").shown.texts["detail"]
    shown = learner.shown
    assert learner.open(shown.route).shown == shown
    assert str(learner.again().drill.game) == "44"
    assert learner.play_the_line().drill.memory.clean == 0

    saves = learner.device.saves
    train = PuzzleSession(saves, lambda: 0).open(Route.to(ScreenId.PUZZLE, set="train"))
    assert (train.goal, saves.names(SLIPS)) == (Goal.KEEP_WIN, {"", "44"})
    assert (train.moves, PuzzleSession(saves, lambda: 0).open(train.route)) == ("", train)
    assert settle(train.drop(2), solver).wrong == 1
    assert train.drop(3).is_solved


def test_a_slip_returns_in_train_again_after_its_puzzle_was_solved(learner):
    device = learner.device
    route = learner.asked().shown.route
    learner.play("43")
    session = PuzzleSession(device.saves, lambda: device.now * 1000)
    puzzle = session.open(Route(ScreenId.PUZZLE, "44"))
    session.save(puzzle, puzzle.drop(3))
    device.now += 60
    tomorrow = (device.now + DAY + 3600) * 1000
    assert StoredProgress(device.saves).puzzles().due(tomorrow) == []
    learner.open(route).play("43")
    assert StoredProgress(device.saves).puzzles().due(tomorrow) == ["44"]


def test_a_slip_after_the_line_goes_to_train_and_leaves_the_line_learned(learner):
    drill = learner.asked().play_the_line().drill
    wrong = next(c for c in drill.game.legal_moves if c not in drill.sound_columns)
    learner.play(str(wrong + 1))
    assert (learner.drill.memory.clean, learner.device.saves.names(SLIPS)) == (1, {str(drill.game)})


def test_a_hint_means_that_the_line_was_not_known(learner):
    assert learner.asked().do(lambda drill: drill.hint()).play_the_line().drill.memory.clean == 0


def test_a_study_is_drilled_along_its_own_lines_with_its_notes(learner):
    route = learner.study(STUDY, Colour.RED)
    assert learner.open(route).play("4").shown.texts["detail"].startswith("The main line.")
    assert str(learner.play_the_line().drill.game) == "44444"
    learner.again().play_the_line().asked(learner.session.leave(learner.drill))
    assert str(learner.play("4").drill.game) == "43"
    other = next(column for column in learner.drill.sound_columns if column != 3)
    assert "a good move" in learner.play(str(other + 1)).shown.texts["detail"]
    assert (str(learner.drill.game), learner.drill.wrong) == ("43", 0)
    assert learner.play(str(other + 1)).drill.game.moves[2] == other


def test_a_study_is_drilled_as_yellow_who_must_then_hold_out(learner):
    learner.asked(learner.study(STUDY, Colour.YELLOW))
    assert (str(learner.drill.game), learner.play("1").drill.wrong) == ("4", 1)
    assert learner.again().play("44").drill.goal is Goal.HOLD_OUT


def test_an_error_in_a_study_is_pointed_out(learner):
    learner.open(learner.study(study_of("1"), Colour.RED))
    assert "an error. The solver prefers column 4" in learner.shown.texts["detail"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [("44&study=gone", "not kept"), ("4&you=yellow", "no move for yellow"), ("448", "8")],
)
def test_a_study_that_cannot_be_drilled_is_refused_with_the_cause(address, cause, learner):
    with pytest.raises(GameError, match=cause):
        learner.open(route_of(f"./#drill={address}"))


def many_lines(count):
    games = (random_game(seed, 9) for seed in range(count))
    return repertoire.of_study(study_of("4").with_lines(g.moves for g in games), Colour.YELLOW)


@pytest.mark.parametrize("lines", [repertoire.ready(), *map(many_lines, (1, 2, 9, 300))], ids=type)
def test_the_picture_has_a_dot_for_each_line_and_none_overlaps_another(lines):
    dots = list(picture.dots(lines))
    assert sorted(dot.line for dot in dots) == sorted(lines.lines)
    for n, dot in enumerate(dots):
        assert abs(complex(dot.x, dot.y)) + dot.radius < picture.LABEL_RADIUS
        assert all(abs(complex(dot.x - o.x, dot.y - o.y)) > dot.radius + o.radius for o in dots[:n])


def test_the_picture_shows_and_says_what_is_mastered(learner):
    learner.asked().play_the_line().device.now += DAY
    learner.open(Route(ScreenId.DRILL)).play_the_line().asked()
    progress = StoredProgress(learner.device.saves).lines(Colour.RED)
    today = day_of(learner.device.now * 1000)
    paint = overview.paint(repertoire.ready(), progress, Route(ScreenId.REPERTOIRE), today)
    dots = [paint[f"#mastery path.{name}"]["d"].count("M") for name in ("mastered", "learning")]
    assert dots == [1, 1]
    assert "After column 4: 1 of" in paint["#mastery svg"]["aria-label"]
    assert paint["#ring-1 small"]["text"] == "Ring 1: 1 of 4 lines mastered"
    assert paint["#next-line b"]["text"] == "Go over your lines"
