"""The dialog in which an opponent is chosen."""
