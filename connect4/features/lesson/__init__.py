"""One lesson, an exercise at a time."""
