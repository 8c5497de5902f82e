"""As many puzzles as can be solved in three minutes."""
