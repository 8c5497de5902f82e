"""What the exact solver can teach: verdicts, reasons, turning points and puzzles."""
