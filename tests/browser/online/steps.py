"""What people do to begin an online game, and to play it."""


def invite(host, name="Annabel", clock=None):
    """Go on from the form, and return the link."""
    host.page.get_by_label("Your name").first.fill(name)
    if clock:
        host.page.get_by_label("Clock, if online").select_option(label=clock)
    host.press("Play online")
    return host.page.get_by_role("textbox", name="Link to this game").input_value()


def follow(visitor, link):
    return visitor.open(link.removeprefix(visitor.host.url))


def join(guest, link, name="Benedikt"):
    follow(guest, link).page.get_by_role("textbox", name="Your name").fill(name)
    return guest.press("Join")


def play(red, yellow, moves, since=0):
    """Play the moves after the first `since`, each once its player has the one before."""
    for count in range(since, len(moves)):
        mover = yellow if count % 2 else red
        mover.shows(moves[:count]).hears("Your move").type_moves(moves[count])
        mover.shows(moves[: count + 1])
