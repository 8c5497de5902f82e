"""A position, a goal, and an answer to each move: what puzzles, lessons and Retry share."""
