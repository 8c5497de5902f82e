"""A judged move on the board, with marks for its reason and for the better moves."""

from connect4.coach.verdicts import JudgedMove, Oversight, Verdict
from connect4.ui.board.scene import Label, Mark, Scene, Sign, Tone


def judged_scene(move: JudgedMove, *, reveal: bool = True) -> Scene:
    """The board after the move. `reveal` also shows where the best moves were."""
    position, marks, labels = move.before.position, [], {}
    if found := move.reason:
        owner = move.colour if found.oversight is Oversight.MISSED_WIN else move.colour.other
        marks += [Mark(cell, Sign.THREAT, owner) for cell in found.cells]
    if reveal:
        marked = {mark.cell for mark in marks}
        better = [position.landing(column) for column in move.judgement.better]
        marks += [Mark(cell, Sign.GOOD, move.colour) for cell in better if cell not in marked]
        labels = {cell.column: Label("best", Tone.WIN) for cell in better}
    if move.is_error:
        marks.append(Mark(position.landing(move.column), Sign.BAD, move.colour))
    is_best = move.verdict is Verdict.BEST
    tone = Tone.WIN if is_best else Tone.LOSS if move.is_error else Tone.PLAIN
    labels[move.column] = Label("best" if is_best else "played", tone)
    return Scene(move.before.play(move.column), marks=tuple(marks), labels=labels)
