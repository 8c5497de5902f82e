"""The search of Hard and Expert, and the exact solver."""
