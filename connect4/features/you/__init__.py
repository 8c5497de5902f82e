"""The place You: the rating, the ladder, the accuracy, and the way to past games and to help."""
