"""A win, shown a move at a time."""
