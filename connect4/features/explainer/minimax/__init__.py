"""Chapter 1: minimax and alpha-beta."""
