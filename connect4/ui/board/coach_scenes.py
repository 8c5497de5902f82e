"""The scenes in which the coach shows something: a win, a judged move, or the threats."""

from dataclasses import replace
from string import ascii_uppercase

from connect4 import words
from connect4.coach import threats
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.wins import Win
from connect4.rules import Colour, Game
from connect4.rules.bitboard import cells
from connect4.ui.board.scene import Label, Mark, Scene, Sign, Tone

BEST = Label("best", Tone.WIN)


def win_scene(win: Win, game: Game) -> Scene:
    """Return the scene that shows the rest of a win, in a game that is part of the way along it.

    The moves left in the line are numbered. From the last quiet move on, a rule has its shading.
    """
    if game.position.is_won:
        return Scene(game)
    played = len(game.moves) - len(win.start.moves)
    marks = [
        Mark(position.landing(column), Sign.MOVE, position.to_move, str(place + 1))
        for place, (position, column) in enumerate(zip(win.positions, win.line, strict=False))
        if place >= played and not win.end.is_won
    ]
    free = ~game.position.occupied
    sign = Sign.NEEDED if win.rule and len(win.cells) > 1 else Sign.THREAT
    marks += [Mark(cell, sign, win.winner) for cell in win.cells if cell.bit & free]
    shades = {}
    if win.rule and len(game.moves) >= len(win.proof.start.moves):
        shades = dict.fromkeys(cells(win.rule.followers & free), win.winner)
        shades |= dict.fromkeys(cells(win.rule.leaders & free), win.winner.other)
        for letter, pair in zip(ascii_uppercase, win.rule.pairs, strict=False):
            marks += [Mark(cell, Sign.TWIN, win.winner, letter) for cell in cells(pair & free)]
    lines = tuple(tuple(cells(line)) for line in win.lines)
    return Scene(game, marks=tuple(marks), shades=shades, lines=lines)


def judged_scene(move: JudgedMove, reason: Reason | None) -> Scene:
    """The move, its reason, and the better moves. A missed win is drawn before the move."""
    position, is_best = move.before.position, move.verdict is Verdict.BEST
    scene = win_scene(reason.win, reason.win.start) if reason else Scene(move.after)
    better = move.judgement.better
    marks = [] if reason else [Mark(position.landing(c), Sign.GOOD, move.colour) for c in better]
    landing = position.landing(move.column)
    if not is_best and landing not in (mark.cell for mark in scene.marks):
        marks.append(Mark(landing, sign_of(move), move.colour))
    labels = dict.fromkeys(better, BEST)
    if is_best:
        labels[move.column] = Label("played") if move.loses_at_once else BEST
    else:
        tone = Tone.LOSS if sign_of(move) is Sign.BAD else Tone.PLAIN
        labels[move.column] = Label("played", tone)
    return replace(scene, marks=(*scene.marks, *marks), labels=labels)


def sign_of(move: JudgedMove) -> Sign:
    """Return the sign for a move that was not the best."""
    return Sign.BAD if move.is_error or move.loses_at_once else Sign.DOUBTFUL


def with_threats(scene: Scene) -> Scene:
    """Return the scene with the threats marked, in place of all else in the free cells."""
    position = scene.game.position
    marks = [mark for mark in scene.marks if position.colour_at(mark.cell)]
    for threat in threats.all_threats(position):
        sign = Sign.USELESS if threat.is_useless else Sign.ROW
        marks.append(Mark(threat.cell, sign, threat.colour, "odd" if threat.is_odd else "even"))
    return replace(scene, marks=tuple(marks), shades={}, lines=())


def threats_found(game: Game) -> str:
    """Count each side's threats in a sentence, to go with `with_threats`."""
    colours = [threat.colour for threat in threats.all_threats(game.position)]
    if not colours:
        return "Neither side has a threat here: a free cell that would make four."
    red, yellow = (words.count(colours.count(colour), "threat") for colour in Colour)
    return f"Red has {red}, and Yellow has {yellow}."
