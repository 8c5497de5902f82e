"""Import: the dialog that keeps many games, from a file or a paste, and the merging of a backup."""
