"""The place Learn: puzzles, lessons, analysis, studies and the workshop."""
