"""What the page advises about keeping one's data."""

import re

STARTS_EMPTY = "Played in the browser before? Export there, in Settings, and import the file here."


def erasure_warning(user_agent: str, touch_points: int) -> str:
    """Return the warning for a browser that erases a site's data unasked, or "" for any other.

    WebKit does, after a week in which the site was not used, but spares an installed app. Every
    browser on an iPhone or iPad is WebKit. An iPad calls itself a Mac, and differs by its touch.
    """
    is_mac = "Macintosh" in user_agent and not re.search("Chrome/|Chromium/|Firefox/", user_agent)
    if re.search("iPhone|iPad", user_agent) or (is_mac and touch_points):
        advice = "Add this game to your Home Screen, from the Share menu, to keep your progress."
    elif is_mac:
        advice = "Add this game to your Dock, from the File menu, to keep your progress."
    else:
        return ""
    risk = "This browser erases it after a week without a visit."
    return f"{advice} {risk} Export it here, then import it there."
