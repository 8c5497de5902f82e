"""Another try at one move of a reviewed game."""
