"""The end of a round of Train."""
