"""The records, and the list of games."""
