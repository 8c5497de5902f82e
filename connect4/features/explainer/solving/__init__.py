"""Chapter 5: how the game is solved."""
