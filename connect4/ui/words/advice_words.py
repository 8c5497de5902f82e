"""What the page advises about keeping one's data."""

import re

from connect4.language import Message, _

STARTS_EMPTY = Message(
    "Played in the browser before? Export there, in Settings, and import the file here."
)


def erasure_warning(user_agent: str, touch_points: int) -> str:
    """Return the warning for a browser that erases a site's data unasked, or "" for any other.

    WebKit does, after a week in which the site was not used, but spares an installed app. Every
    browser on an iPhone or iPad is WebKit. An iPad calls itself a Mac, and differs by its touch.
    """
    is_mac = "Macintosh" in user_agent and not re.search("Chrome/|Chromium/|Firefox/", user_agent)
    if re.search("iPhone|iPad", user_agent) or (is_mac and touch_points):
        # Translators: use Apple's words for the Home Screen and the Share menu.
        advice = _("Add this game to your Home Screen, from the Share menu, to keep your progress.")
    elif is_mac:
        # Translators: use Apple's words for the Dock and Safari's File menu.
        advice = _("Add this game to your Dock, from the File menu, to keep your progress.")
    else:
        return ""
    # Translators: "it" is your progress, and "there" is the installed app.
    risk = _(
        "This browser erases it after a week without a visit. Export it here, then import it there."
    )
    return f"{advice} {risk}"
