"""The site's languages. Each but English has a catalogue, `catalogues/CODE.po`."""

ENGLISH = "en"

# By code, as each calls itself.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pt": "Português",
}
