"""What the exact solver can teach: verdicts, reasons, stories, puzzles and lessons."""
