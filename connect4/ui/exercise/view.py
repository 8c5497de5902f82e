"""What the board and the status show in an exercise."""

from dataclasses import replace
from typing import NamedTuple

from connect4 import words
from connect4.coach import commentary, story, win_words
from connect4.coach.puzzles import Goal
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.coach.wins import Win, final_win
from connect4.engine.scores import Result, moves_left
from connect4.rules import Column
from connect4.ui.board.coach_scenes import sign_of, win_scene
from connect4.ui.board.scene import Label, Mark, Scene, Tone
from connect4.ui.display import Status
from connect4.ui.exercise.state import COLUMN, Exercise, Try

GOALS = {
    Goal.WAIT: "Find the quiet move that wins by waiting.",
    Goal.SAVE: "Find the only move that saves you.",
    Goal.BEST: "Find the best move.",
}


class Shown(NamedTuple):
    scene: Scene
    status: Status
    detail: str = ""
    win: Win | None = None  # the one that the detail is about


def show(exercise: Exercise, praise: str = "Solved!") -> Shown:
    game, colour = exercise.game, exercise.colour
    lead = words.last_move(game, colour)
    if exercise.trying:
        return _try(exercise, exercise.trying)
    if exercise.is_solved:
        return _solved(exercise, Status(lead, praise, colour))
    if not exercise.can_move:
        status = Status(lead, f"Right! {colour.other.title()} defends…", colour.other)
        return Shown(Scene(game), status)
    scene = Scene(game, takes_moves=True, labels=tried_labels(exercise))
    hint = f"Hint 1 of 2: {exercise.advice}" if exercise.hint_step else ""
    if exercise.hint_step == COLUMN and exercise.next_column is not None:
        scene = scene.with_hint(exercise.next_column)
        hint = f"Hint: try column {exercise.next_column + 1}."
    return Shown(scene, Status(f"You are {colour}. {lead}", _goal(exercise), colour), hint)


def tried_labels(exercise: Exercise) -> dict[Column, Label]:
    wins, loses = Label("wins"), Label("no", Tone.LOSS)
    return {column: wins if wins_too else loses for column, wins_too in exercise.tried.items()}


def _goal(exercise: Exercise) -> str:
    if exercise.puzzle.goal is Goal.WIN:
        return f"Win in {words.count(exercise.puzzle.length - exercise.played // 2, 'move')}."
    return GOALS[exercise.puzzle.goal]


def _solved(exercise: Exercise, status: Status) -> Shown:
    puzzle, game = exercise.puzzle, exercise.game
    if game.position.is_won:
        win = final_win(game, len(puzzle.game.moves))
        detail = "" if win.end.is_won else story.how_it_ended(win)
        return Shown(Scene(game, celebrates=True), status, detail)
    win = Win(puzzle.game, puzzle.line)
    if win.is_sound and win.rule:
        return Shown(win_scene(win, game), status, win_words.proof(win), win)
    detail = "Every other move loses." if puzzle.goal is Goal.SAVE else ""
    return Shown(Scene(game), status, detail)


def _try(exercise: Exercise, tried: Try) -> Shown:
    game, colour, move = exercise.game, exercise.colour, tried.move
    lead = words.last_move(tried.game, colour)
    if move is None or tried.feedback is None:
        return Shown(Scene(game), Status(lead, "Looking at your move…", colour, busy=True))
    if tried.wins_too:
        if exercise.puzzle.goal is Goal.WAIT:
            task = "Now find the move that wins by waiting."
        else:
            task = f"Can you do it in {moves_left(move.judgement.best, move.index)}?"
        status = Status(lead, "That wins too!", colour)
        return Shown(Scene(game), status, f"{commentary.consequence(move)} {task}")
    win = tried.feedback.refutation
    scene = win_scene(win, game) if win and not win.quiet_moves else Scene(game)
    mark = Mark(move.before.position.landing(move.column), sign_of(move), colour)
    scene = replace(scene, marks=(*scene.marks, mark))
    rival = colour.other.title()
    missed = "You could have made four. " * bool(move.before.position.winning_columns(colour))
    answer = f"{rival} answers in {words.columns(tried.reply[:1])}. " if tried.reply else ""
    if win is None:
        detail = f"{answer}With best play, nobody wins from here."
    elif win.quiet_moves:
        detail = f"{answer}With best play, {rival} then wins in the long run."
    else:
        detail = commentary.explain(Reason(move.index, win))
    return Shown(scene, Status(lead, _verdict(move), colour), missed + detail, win)


def _verdict(move: JudgedMove) -> str:
    if move.result is Result.DRAW:
        return "That lets the win go."
    if move.best_result is Result.LOSS:
        return "That loses sooner. You can hold out longer."
    return f"That lets {move.colour.other.title()} win."
