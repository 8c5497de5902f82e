"""Whether advice on keeping one's data is due. It is noted as given only when it is dismissed."""

from connect4.storage.store import Store

ERASURE, IMPORT = "advised:export", "advised:import"  # the keys of those notes
GROWTH = 5  # the warning comes again once there is so many times as much to lose

FRIEND = "friend:"  # it is here so that a start need not import the games with friends
# The keys of what a person would miss. Settings are soon chosen again.
WORTH_KEEPING = ("playing:", "played:", "game:", FRIEND, "study:", "bot:", "solved:", "learned:")


def things_to_lose(store: Store) -> int:
    return len(store.keys(*WORTH_KEEPING))


def is_warning_due(store: Store) -> bool:
    """Say whether to warn that the browser may erase what is stored."""
    noted = store.get(ERASURE) or "0"
    warned_at = int(noted) if noted.isdecimal() else 1  # earlier releases noted only "yes"
    return not store.failure and things_to_lose(store) >= max(1, GROWTH * warned_at)


def note_warning(store: Store) -> None:
    store.put(ERASURE, str(things_to_lose(store)))


def is_import_due(store: Store) -> bool:
    """Say whether to offer Import to an installed app, which starts with a storage of its own."""
    return not (store.failure or store.get(IMPORT) or things_to_lose(store))


def note_import(store: Store) -> None:
    store.put(IMPORT, "yes")
