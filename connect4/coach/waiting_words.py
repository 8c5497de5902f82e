"""What the coach says of a win by waiting. Each sentence has a form for each kind of four."""

from typing import NamedTuple

from connect4.coach.voice import Voice
from connect4.coach.wins import Win
from connect4.language import Message, _
from connect4.rules.bitboard import cells


class _Sentence(NamedTuple):
    across: Message
    up: Message
    diagonal: Message

    def about(self, win: Win, name: str = "") -> str:
        """Return the form for the four that waiting brings."""
        first, *_between, last = cells(win.lines[0])
        if first.row == last.row:
            return self.across(name=name, row=first.row + 1)
        if first.column == last.column:
            return self.up(name=name, column=first.column + 1)
        return self.diagonal(name=name)


def aim(win: Win) -> str:
    four = _Sentence(
        # Translators: "Four in row 3" is a line of four discs along the third row from the bottom.
        Message("The aim is four in row {row}."),
        Message("The aim is four in column {column}."),
        Message("The aim is a diagonal four."),
    )
    # Translators: "It" is the line of four that the winner is waiting for.
    patience = _("It cannot be played yet, so it takes patience.")
    return f"{four.about(win)} {patience}"


def plan(win: Win) -> str:
    """Say what a line achieves that is only an example of best play."""
    four = _Sentence(
        Message("One plan is to get four in row {row} as the board fills up."),
        Message("One plan is to get four in column {column} as the board fills up."),
        Message("One plan is to get a diagonal four as the board fills up."),
    )
    return " ".join([_("That win is slow."), four.about(win)])


def promise(win: Win, voice: Voice) -> str:
    """Say what a line achieves that is a proof."""
    to_you = _Sentence(
        Message("As the board fills, you are sure to get four in row {row}."),
        Message("As the board fills, you are sure to get four in column {column}."),
        Message("As the board fills, you are sure to get a diagonal four."),
    )
    of_another = _Sentence(
        Message("As the board fills, {name} is sure to get four in row {row}."),
        Message("As the board fills, {name} is sure to get four in column {column}."),
        Message("As the board fills, {name} is sure to get a diagonal four."),
    )
    return _say(win, voice, to_you, of_another)


def proof(win: Win, voice: Voice) -> str:
    to_you = _Sentence(
        Message(
            "Answer each move on top of it, "
            "and you are sure to get four in row {row}, or another sooner."
        ),
        Message(
            "Answer each move on top of it, "
            "and you are sure to get four in column {column}, or another sooner."
        ),
        Message(
            "Answer each move on top of it, "
            "and you are sure to get a diagonal four, or another sooner."
        ),
    )
    of_another = _Sentence(
        Message(
            "{name} answers each move on top of it, "
            "and is sure to get four in row {row}, or another sooner."
        ),
        Message(
            "{name} answers each move on top of it, "
            "and is sure to get four in column {column}, or another sooner."
        ),
        Message(
            "{name} answers each move on top of it, "
            "and is sure to get a diagonal four, or another sooner."
        ),
    )
    return _say(win, voice, to_you, of_another)


def how_it_ended(win: Win, voice: Voice) -> str:
    to_you = _Sentence(
        Message("From here you only had to wait for four in row {row}."),
        Message("From here you only had to wait for four in column {column}."),
        Message("From here you only had to wait for a diagonal four."),
    )
    of_another = _Sentence(
        Message("From here {name} only had to wait for four in row {row}."),
        Message("From here {name} only had to wait for four in column {column}."),
        Message("From here {name} only had to wait for a diagonal four."),
    )
    filled = _("The other columns filled up, until every move left allowed a four.")
    return f"{_say(win, voice, to_you, of_another)} {filled}"


def _say(win: Win, voice: Voice, to_you: _Sentence, of_another: _Sentence) -> str:
    sentence = to_you if win.winner is voice.person else of_another
    return sentence.about(win, voice.name(win.winner))
