"""The dialog in which two players give their names."""
