"""The search tree of chapter 1."""
