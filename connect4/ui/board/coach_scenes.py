"""The scenes in which the coach shows something: a win, a judged move, or the threats."""

from dataclasses import replace
from string import ascii_uppercase

from connect4 import words
from connect4.coach import threats
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.coach.walkthrough import Drawn
from connect4.coach.wins import Win
from connect4.language import _, ngettext, pgettext
from connect4.rules import Colour, Game, Position
from connect4.rules.bitboard import cells, completing_cells
from connect4.ui.board.scene import Label, Mark, Scene, Sign, Tone


def win_scene(win: Win, game: Game, drawn: Drawn = Drawn.TWINS) -> Scene:
    """Return the scene that shows what a win aims for, in a game that is part of the way to it."""
    if game.position.is_won:
        return Scene(game)
    free, rule = ~game.position.occupied, win.rule
    marks, shades = _needed(win, game.position, free), {}
    if rule and drawn >= Drawn.SHARES and len(game.moves) >= win.end.discs:
        shades = dict.fromkeys(cells(rule.followers & free), win.winner)
        shades |= dict.fromkeys(cells(rule.leaders & free), win.winner.other)
        pairs = rule.pairs if drawn is Drawn.TWINS else ()
        for letter, pair in zip(ascii_uppercase, pairs, strict=False):
            marks += [Mark(cell, Sign.TWIN, win.winner, letter) for cell in cells(pair & free)]
    lines = tuple(tuple(cells(line)) for line in win.lines)
    return Scene(game, marks=tuple(marks), shades=shades, lines=lines)


def plan_scene(win: Win, game: Game) -> Scene:
    """Return a win in one picture: the moves that are left, numbered, and the fours that decide.

    An example is too long for that, and has only its first move.
    """
    played = len(game.moves) - len(win.start.moves)
    if game.position.is_won or win.end.is_won:
        return win_scene(win, game)
    moves = [
        Mark(position.landing(column), Sign.MOVE, position.to_move, str(place + 1))
        for place, (position, column) in enumerate(zip(win.positions, win.line, strict=False))
    ]
    if win.quiet_moves:
        return Scene(game, marks=tuple(moves[played:1]))
    marks = moves[played:] + _needed(win, win.end, ~game.position.occupied)
    return replace(win_scene(win, game, Drawn.LINES), marks=tuple(marks))


def judged_scene(move: JudgedMove, reason: Reason | None) -> Scene:
    """The move, its reason, and the better moves. A missed win is drawn before the move."""
    position, is_best = move.before.position, move.verdict is Verdict.BEST
    scene = plan_scene(reason.win, reason.win.start) if reason else Scene(move.after)
    # Translators: The best move. There is room for seven letters.
    best = Label(pgettext("over a column", "best"), Tone.WIN)
    # Translators: The move that was played. There is room for seven letters.
    played = pgettext("over a column", "played")
    labels, marks = dict.fromkeys(move.judgement.better, best), []
    if reason and reason.is_missed:
        # Translators: This move wins. There is room for seven letters.
        wins = Label(pgettext("over a column", "wins"), Tone.WIN)
        labels.setdefault(reason.line[0], wins)  # the plainest may be slower
    landing = position.landing(move.column)
    if not is_best and landing not in (mark.cell for mark in scene.marks):
        marks.append(Mark(landing, sign_of(move), move.colour))
    if is_best:
        labels[move.column] = Label(played) if move.loses_at_once else best
    else:
        tone = Tone.LOSS if sign_of(move) is Sign.BAD else Tone.PLAIN
        labels[move.column] = Label(played, tone)
    return replace(scene, marks=(*scene.marks, *marks), labels=labels)


def sign_of(move: JudgedMove) -> Sign:
    """Return the sign for a move that was not the best."""
    return Sign.BAD if move.is_error or move.loses_at_once else Sign.DOUBTFUL


def with_threats(scene: Scene, *, names_rows: bool = True) -> Scene:
    """Return the scene with the threats marked, in place of all else in the free cells."""
    position = scene.game.position
    marks = [mark for mark in scene.marks if position.colour_at(mark.cell)]
    for threat in threats.all_threats(position):
        sign = Sign.USELESS if threat.is_useless else Sign.ROW
        mark = Mark(threat.cell, sign, threat.colour, _tag(threat))
        marks.append(mark if names_rows else mark._replace(sign=Sign.THREAT, text=""))
    return replace(scene, marks=tuple(marks), shades={}, lines=())


def threats_found(game: Game) -> str:
    """Count each side's threats, to go with `with_threats`."""
    colours = [threat.colour for threat in threats.all_threats(game.position)]
    if not colours:
        return _("Neither side has a threat here: a free cell that would make four.")
    return " ".join(
        ngettext(
            "{name} has {n} threat.",
            "{name} has {n} threats.",
            colours.count(colour),
            name=words.colour_name(colour),
        )
        for colour in Colour
    )


def _tag(threat: threats.Threat) -> str:
    if threat.is_odd:
        # Translators: On a cell in row 1, 3 or 5. There is room for six letters: abbreviate.
        return pgettext("tag on a threat", "odd")
    # Translators: On a cell in row 2, 4 or 6. There is room for six letters: abbreviate.
    return pgettext("tag on a threat", "even")


def _needed(win: Win, position: Position, free: int) -> list[Mark]:
    """Mark the free cells of the deciding fours. Those that win in `position` are threats."""
    winning = completing_cells(position.discs_of(win.winner))
    return [
        Mark(cell, Sign.THREAT if cell.bit & winning else Sign.NEEDED, win.winner)
        for cell in win.cells
        if cell.bit & free
    ]
