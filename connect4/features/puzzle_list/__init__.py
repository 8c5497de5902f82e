"""The choice of puzzles."""
