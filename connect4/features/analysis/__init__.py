"""The analysis board, on which a game grows into a study."""
