"""The dialog that keeps many games, from a file or a paste."""
