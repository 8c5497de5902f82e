"""The dialog that copies a link to a game."""
