"""What the board and the status show in an exercise."""

from dataclasses import replace
from typing import NamedTuple

from connect4.coach import commentary, puzzle_hints, story_words, win_words
from connect4.coach.puzzles import Goal
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.coach.voice import Voice
from connect4.coach.wins import Win, final_win
from connect4.engine.scores import Result, moves_left
from connect4.language import Message, _, ngettext, pgettext
from connect4.rules import Game
from connect4.ui.board.coach_scenes import plan_scene, sign_of
from connect4.ui.board.scene import Label, Mark, Scene, Tone
from connect4.ui.display import Status
from connect4.ui.exercise.state import COLUMN, Exercise, Try
from connect4.ui.routes.coach_routes import show_link
from connect4.ui.words.game_words import you_are

GOALS = {
    Goal.WAIT: Message("Find the quiet move that wins by waiting."),
    Goal.SAVE: Message("Find the only move that saves you."),
    Goal.BEST: Message("Find the best move."),
    Goal.KEEP_WIN: Message("You can win. Keep the win."),
    Goal.KEEP_DRAW: Message("Best play draws. Keep the draw."),
    Goal.HOLD_OUT: Message("It is lost. Hold out as long as you can."),
}


class Shown(NamedTuple):
    scene: Scene
    status: Status
    detail: str = ""
    show: str = ""  # the address at which the win in the detail is shown step by step


def show(exercise: Exercise, praise: str = "") -> Shown:
    game, colour, voice = exercise.game, exercise.colour, exercise.voice
    lead = last_move(game, voice)
    if exercise.trying:
        return _try(exercise, exercise.trying)
    if exercise.is_solved:
        return _solved(exercise, Status(lead, praise or _("Solved!"), colour))
    if not exercise.can_move:
        # Translators: "Right!" praises a correct move.
        message = _("Right! {name} defends…", name=voice.name(colour.other))
        return Shown(Scene(game), Status(lead, message, colour.other))
    scene, hint = _with_hint(exercise)
    return Shown(scene, Status(f"{you_are(colour)} {lead}", task(exercise), colour), hint)


def last_move(game: Game, voice: Voice) -> str:
    return voice.played(game.to_move.other, game.moves[-1]) if game.moves else ""


def task(exercise: Exercise) -> str:
    if exercise.goal is Goal.WIN:
        moves = (len(exercise.solution) + 1) // 2
        # Translators: an instruction, and the task of a puzzle.
        return ngettext("Win in {n} move.", "Win in {n} moves.", moves)
    return GOALS[exercise.goal]()


def _with_hint(exercise: Exercise) -> tuple[Scene, str]:
    """Return the board on the person's turn, and the words of their hint, if they have one."""
    # Translators: a move that was tried, and wins too. There is room for about six letters.
    wins = Label(pgettext("over a column", "wins"))
    # Translators: a move that was tried, and was wrong.
    loses = Label(pgettext("over a column", "no"), Tone.LOSS)
    labels = {column: wins if wins_too else loses for column, wins_too in exercise.tried.items()}
    game, solution = exercise.game, exercise.solution
    scene = Scene(game, takes_moves=True, labels=labels)
    if not (exercise.hint_step and solution):
        return scene, ""
    if exercise.hint_step == COLUMN:
        return scene.with_hint(solution[0]), _("Hint: try column {column}.", column=solution[0] + 1)
    rival = exercise.voice.name(exercise.colour.other)
    hint = puzzle_hints.look_for(game, solution, exercise.goal, rival)
    return scene.with_rings(hint.rings), _("Hint 1 of 2: {hint}", hint=hint.text)


def _solved(exercise: Exercise, status: Status) -> Shown:
    puzzle, game, voice = exercise.puzzle, exercise.game, exercise.voice
    if game.position.is_won:
        win = final_win(game, len(puzzle.game.moves))
        detail = "" if win.end.is_won else story_words.how_it_ended(win, voice)
        return Shown(Scene(game, celebrates=True), status, detail)
    win = Win(puzzle.game, puzzle.line)
    if win.is_sound and win.rule:
        return Shown(
            plan_scene(win, game), status, win_words.proof(win, voice), show_link(win, voice)
        )
    detail = _("Every other move loses.") if puzzle.goal is Goal.SAVE else ""
    return Shown(Scene(game), status, detail)


def _try(exercise: Exercise, tried: Try) -> Shown:
    game, colour, voice, move = exercise.game, exercise.colour, exercise.voice, tried.move
    lead = last_move(tried.game, voice)
    if move is None or tried.feedback is None:
        return Shown(Scene(game), Status(lead, _("Looking at your move…"), colour, busy=True))
    if tried.wins_too:
        if exercise.goal is Goal.WAIT:
            challenge = _("Now find the move that wins by waiting.")
        else:
            moves = moves_left(move.judgement.best, move.index)
            # Translators: win in so many moves.
            challenge = ngettext("Can you do it in {n}?", "Can you do it in {n}?", moves)
        status = Status(lead, _("That wins too!"), colour)
        return Shown(Scene(game), status, f"{commentary.consequence(move)} {challenge}")
    win, missed = tried.feedback.refutation, tried.feedback.missed
    scene = plan_scene(win, game) if win and not win.quiet_moves else Scene(game)
    mark = Mark(move.before.position.landing(move.column), sign_of(move), colour)
    scene = replace(scene, marks=(*scene.marks, mark))
    missed_four = bool(move.before.position.winning_columns(colour))
    sentences = [_("You could have made four.")] if missed_four else []
    if win:
        if not (missed_four and win.quiet_moves):  # a slow plan would bury the plain lesson
            sentences.append(commentary.explain(Reason(move.index, win), voice))
    elif win := missed:
        sentences = [
            _("Now it is only a draw."),
            commentary.explain(Reason(move.index, win), voice),
        ]
    else:
        if tried.reply:
            name, column = voice.name(colour.other), tried.reply[0] + 1
            sentences.append(_("{name} answers in column {column}.", name=name, column=column))
        sentences.append(_("With best play, nobody wins from here."))
    link = show_link(win, voice) if win and not win.end.is_won else ""
    return Shown(scene, Status(lead, _verdict(move, voice), colour), " ".join(sentences), link)


def _verdict(move: JudgedMove, voice: Voice) -> str:
    if move.result is Result.DRAW:
        return _("That lets the win go.")
    if move.best_result is Result.LOSS:
        return _("It is lost either way, but you can hold out longer.")
    return _("That lets {name} win.", name=voice.name(move.colour.other))
