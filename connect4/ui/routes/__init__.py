"""The address of each screen, and of what it shows."""
