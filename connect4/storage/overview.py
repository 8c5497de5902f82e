"""Keeps the overview of the games, so that a start need not wait for the history."""

from connect4.storage import documents
from connect4.storage.store import OVERVIEW, Store
from connect4.storage.summary import Overview, Record


def keep(store: Store, overview: Overview) -> None:
    figures = [overview.rating, overview.rated_games, overview.unfinished]
    store.put_cache(OVERVIEW, documents.dumps({"figures": figures, "records": overview.records}))


def kept(store: Store) -> Overview | None:
    """Return the overview as it last was, or None if there is none that can be read."""
    try:
        document = documents.as_document(documents.parse(store.get(OVERVIEW) or ""))
        rating, rated_games, unfinished = map(int, documents.field(document, "figures", list))
        rows = documents.field(document, "records", dict)
        records = {rivalry: Record(*map(int, row)) for rivalry, row in rows.items()}
    except (ValueError, TypeError, OverflowError):
        return None
    return Overview(rating, rated_games, unfinished, records)
