"""Messages, the checks of the catalogues, and each language's plurals."""

from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Catalog

from connect4 import language, words
from connect4.language import Message, ngettext
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, Game
from connect4.site import catalogues as compiling
from connect4.ui.routes import coach_routes, game_routes
from tests import made_up_language
from tests.support import local_of
from tools import catalogues, messages

HERE = [("here.py", 0)]
MOVES = "{name} needs {n} move.", "{name} needs {n} moves."
LINK = 'Read <a href="%(root)s">the rules</a>.'


def catalogue_of(entries):
    catalogue = Catalog("de", fuzzy=False)
    for english, translated in entries.items():
        catalogue.add(english, translated, HERE)
    return catalogue


def faults(english, translated):
    source = catalogue_of({english: None})
    return [f.split(":")[0] for f in catalogues.faults(catalogue_of({english: translated}), source)]


@pytest.mark.parametrize(
    ("english", "translated", "found"),
    [
        ("{name} won.", "Sieg für {name}.", []),
        ("{name} won.", "", ["missing"]),
        ("{name} won.", "Sieg.", ["mismatched"]),
        ("{name} won.", "Sieg für {nom}.", ["mismatched"]),
        ("{name} won.", "Sieg für {name.", ["mismatched"]),
        ("{name} won.", "Sieg für {name:d}.", ["mismatched"]),
        (MOVES, ("{name} braucht einen Zug.", "{name} braucht {n} Züge."), []),
        (MOVES, ("{name} braucht einen Zug.", "{name} braucht Züge."), ["mismatched"]),
        (MOVES, ("{name} braucht einen Zug.", ""), ["missing"]),
        (MOVES, ("{name} braucht {n} Züge.",), ["mismatched"]),
        (LINK, 'Lies <a href="%(root)s">die Regeln</a>.', []),
        (LINK, 'Lies <a href="elsewhere">die Regeln</a>.', ["mismatched"]),
        (LINK, 'Lies <a href="%(root)s">100% der Regeln</a>.', ["mismatched"]),
        ("Play", "<script>Spielen</script>", ["mismatched"]),
    ],
)
def test_a_translation_must_have_the_values_and_markup_of_its_message(english, translated, found):
    assert faults(english, translated) == found


def test_a_message_that_is_new_gone_moved_or_in_doubt_is_reported():
    source = catalogue_of(dict.fromkeys(["New", "Moved", "Doubted"]))
    own = catalogue_of({"Gone": "Weg", "Moved": "Woanders", "Doubted": "Vielleicht"})
    own["Moved"].locations = [("there.py", 0)]
    own["Doubted"].flags.add("fuzzy")
    assert list(catalogues.faults(own, source)) == [
        *("missing: 'New'", "stale: 'Moved'", "stale: 'Doubted'", "stale: 'Gone'")
    ]


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('def f(x): return _(f"{x} won.")', "literal"),
        ('def f(x): return _("{name} won.", who=x)', "do not match"),
        ('def f(_): return _("Won.")', "also a variable"),
        ('WON = _("Won.")', "as its module loads"),
        ('def f(text=_("Won.")): pass', "as its module loads"),
    ],
)
def test_a_message_that_cannot_be_translated_is_found(source, fault):
    found = messages.Found()
    messages.in_python("here.py", source, found)
    assert [fault in each for each in found.faults] == [True]


def test_messages_follow_the_catalogue_only_while_it_is_in_use():
    own = catalogue_of({MOVES: ("{name} braucht einen Zug.", "{name} braucht {n} Züge.")})
    own.add("Open", "Öffnen", context="button")
    button = Message("Open", context="button")
    with language.using(compiling.loaded(own)):
        assert ngettext(*MOVES, 1, name="{x}") == "{x} braucht einen Zug."
        assert ngettext(*MOVES, 0, name="Zoë") == "Zoë braucht 0 Züge."
        assert (button(), Message("Open")()) == ("Öffnen", "Open")
    assert button() == "Open"
    with pytest.raises(TypeError, match="not called"):
        f"{button}"


def test_a_compiled_part_has_only_the_messages_of_its_files():
    own = catalogue_of({"One": "Eins"})
    own.add("Two", "Zwei", [("there.py", 0)])
    part = GNUTranslations(BytesIO(compiling.compiled(own, {"here.py"})))
    assert [part.gettext("One"), part.gettext("Two")] == ["Eins", "Two"]


@pytest.mark.parametrize("code", compiling.TRANSLATED)
def test_each_language_tells_its_opponents_and_one_move_from_two(code):
    with language.using(compiling.loaded(compiling.read(code))):
        assert len({each.name for each in OPPONENTS.values()}) == len(OPPONENTS)
        one, two = words.forecast(Game("121212"), 18), words.forecast(Game("4455"), 18)
    assert "wins" not in one + two
    assert "2" in two
    assert one.replace("1", "2") != two


def test_a_review_has_one_address_and_names_the_opponent_in_the_readers_language():
    lost = local_of("14742464", level=OPPONENTS["cat"])
    with language.using(compiling.loaded(compiling.read("de"))):
        route = game_routes.review(lost)
        voice = coach_routes.linked_voice(route)
        assert voice.name(Colour.YELLOW) == "Katze"
        assert coach_routes.voice_details(voice) == {"you": Colour.RED, "yellow": "cat"}
    assert route == game_routes.review(lost)
    assert voice.name(Colour.YELLOW) == "Cat"


def test_the_made_up_language_keeps_values_and_markup():
    made_up = made_up_language.translate('{name} reads <a href="x">it</a>')
    assert made_up == '{name} ŕééááðš <a href="x">ííţ</a>'
