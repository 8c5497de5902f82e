"""Two friends need not share a language."""

from gettext import NullTranslations

import pytest

from connect4.features.friend import message, view
from connect4.features.friend.state import Friends
from connect4.features.invite.state import Invite
from connect4.language import using
from connect4.rules import Colour
from connect4.ui.routes import sent_links
from tests.support import RED_WINS, held_of


class Foreign(NullTranslations):
    """Surrounds every message with the punctuation of other languages."""

    def gettext(self, message):
        return f"¿«\N{NO-BREAK SPACE}{message}\N{NARROW NO-BREAK SPACE}» „ñ“?"

    def pgettext(self, _context, message):
        return self.gettext(message)


@pytest.mark.parametrize(
    "game",
    [
        Invite().invitation("Ann", "Ben", you_start=False, minutes=3),
        Invite().invitation("", "", you_start=True).play(3),
        held_of("44").resign(),
        held_of(RED_WINS[:-1]).play(0),
    ],
)
def test_a_message_is_in_the_senders_language_and_its_link_in_none(game):
    english = Friends(game).link_to_send.url
    with using(Foreign()):
        link = Friends(game).link_to_send.url
        text = message.compose(game, f"https://example.org/{link.removeprefix('./')}")
    assert text.startswith("¿«")
    assert link == english
    assert sent_links.state_in(sent_links.pasted(text)) == game.shared


def test_a_friend_without_a_name_has_sentences_of_their_own():
    class Catalogue(NullTranslations):
        def gettext(self, message):
            return {"Your friend wins.": "Dein Freund gewinnt."}.get(message, message)

    game = held_of(RED_WINS, Colour.YELLOW, names=("", ""))
    with using(Catalogue()):
        assert view.display(Friends(game)).status.message == "Dein Freund gewinnt."
